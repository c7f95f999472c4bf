//! What names stand for, in nested blocks and namespaces.

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(super) struct Scopes<T> {
    /// By their names with paths.
    outermost: FxHashMap<Arc<str>, T>,
    /// Each name's meanings in the open blocks, innermost last.
    local: FxHashMap<Arc<str>, Vec<Local<T>>>,
    /// For each open block, the names that it declares.
    blocks: Vec<Vec<Arc<str>>>,
}

struct Local<T> {
    meaning: T,
    depth: usize,
    /// A loop's variable outlives its loop, but gives way to another of its name.
    is_yielding: bool,
}

impl<T> Default for Scopes<T> {
    fn default() -> Self {
        Scopes { outermost: FxHashMap::default(), local: FxHashMap::default(), blocks: Vec::new() }
    }
}

impl<T> Scopes<T> {
    pub fn open(&mut self) {
        self.blocks.push(Vec::new());
    }

    pub fn close(&mut self) {
        for name in self.blocks.pop().unwrap_or_default() {
            self.local.get_mut(&name).and_then(Vec::pop);
        }
    }

    pub fn is_in_block(&self) -> bool {
        !self.blocks.is_empty()
    }

    /// False if the innermost scope has the name already.
    #[must_use]
    pub fn declare(&mut self, name: Arc<str>, meaning: T, is_yielding: bool) -> bool {
        let depth = self.blocks.len();
        let Some(block) = self.blocks.last_mut() else { return self.outermost.insert(name, meaning).is_none() };
        block.push(name.clone());
        let meanings = self.local.entry(name).or_default();
        let clashes = meanings.last().is_some_and(|last| last.depth == depth && !last.is_yielding && !is_yielding);
        meanings.push(Local { meaning, depth, is_yielding });
        !clashes
    }

    pub fn find_local(&self, name: &str) -> Option<&T> {
        Some(&self.local.get(name)?.last()?.meaning)
    }

    pub fn find(&self, path: &str, name: &str) -> Option<&T> {
        self.find_local(name).or_else(|| find_from(&self.outermost, path, name))
    }
}

/// Looks for a name in the namespace `path`, and then in each one around it.
pub(super) fn find_from<'a, T>(names: &'a FxHashMap<Arc<str>, T>, mut path: &str, name: &str) -> Option<&'a T> {
    if let Some(name) = name.strip_prefix("::") {
        return names.get(name);
    }
    while let Some(inner) = path.strip_suffix("::") {
        if let Some(found) = names.get(format!("{path}{name}").as_str()) {
            return Some(found);
        }
        path = &inner[..inner.rfind("::").map_or(0, |end| end + 2)];
    }
    names.get(name)
}
