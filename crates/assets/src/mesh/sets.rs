//! Union-find: numbers that start in sets of their own, which are then joined.

pub(super) struct DisjointSets {
    /// A lower member of the same set, or the number itself if it is the lowest.
    parents: Vec<u32>,
}

impl DisjointSets {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect() }
    }

    /// Halves the way there as it goes.
    fn lowest(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            let grandparent = self.parents[self.parents[member] as usize];
            self.parents[member] = grandparent;
            member = grandparent as usize;
        }
        member
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let one = self.lowest(one);
        let other = self.lowest(other);
        self.parents[one.max(other)] = one.min(other) as u32;
    }

    /// For each number, the lowest of its set.
    pub fn into_lowest(mut self) -> Vec<u32> {
        for member in 0..self.parents.len() {
            self.parents[member] = self.parents[self.parents[member] as usize];
        }
        self.parents
    }
}
