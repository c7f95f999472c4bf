//! What the hardware of `ps_1_x` did to a shader's values, for a program that is written as `ps_2_0`.

use super::{Builder, Input, Lane, Operation, Program, Semantic, Unary, Uniform};

impl Builder {
    /// Has the shader clamp a uniform to -1..1 where it reads it. A preshader still reads it as it is.
    pub fn clamp_uniform(&mut self, uniform: Uniform) {
        self.program.clamped_uniforms.push(uniform);
    }

    /// Clamps to 0..1 the texture coordinates that the outputs use as colours, as the instruction `texcoord` does.
    ///
    /// Samples, clips and a coordinate's own dot products had other instructions, which see its whole range. The
    /// program must have no loop.
    pub fn saturate_coordinates(&mut self) {
        let mut replacements: Vec<Lane> = Vec::with_capacity(self.size());
        for index in 0..self.size() {
            let lane = Lane(index as u32);
            let mut node = self.program.node(lane).clone();
            let replacement = match node.operation {
                _ if self.is_coordinate(lane) => self.unary(Unary::Saturate, lane),
                Operation::Sample(_) => lane,
                operation => {
                    for operand in &mut node.operands {
                        if operation != Operation::Dot || !self.is_coordinate(*operand) {
                            *operand = replacements[operand.index()];
                        }
                    }
                    self.intern(operation, &node.operands)
                }
            };
            replacements.push(replacement);
        }
        for lane in self.program.outputs.iter_mut().flat_map(|output| &mut output.lanes) {
            *lane = replacements[lane.index()];
        }
    }

    fn is_coordinate(&self, lane: Lane) -> bool {
        self.program.coordinate_set(lane).is_some()
    }
}

impl Program {
    /// The `n` of `TEXCOORDn`, if the lane is a component of that input.
    pub fn coordinate_set(&self, lane: Lane) -> Option<u8> {
        let Operation::Input { input: Input::Semantic(semantic), .. } = self.node(lane).operation else { return None };
        (semantic == Semantic::texcoord(semantic.index)).then_some(semantic.index)
    }
}
