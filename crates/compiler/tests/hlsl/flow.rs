//! Random branches, loops, jumps and calls, against an interpreter, in profiles with and without flow control.

use std::fmt;

use crate::{compile, lower, run};

/// The program's four variables, as they start: `a * 8`.
const START: [i64; 4] = [2, 4, 6, 1];
/// The value of the uniform `count`.
const COUNT: i64 = 3;

enum Statement {
    /// `v[target] = v[source] + term`, where the term is the innermost loop's counter if it is `None`.
    Assign {
        target: usize,
        source: usize,
        term: Option<i64>,
    },
    If {
        variable: usize,
        least: i64,
        then: Block,
        otherwise: Block,
    },
    Loop {
        head: Head,
        depth: usize,
        body: Block,
    },
    Break,
    Continue,
    Return,
}

#[derive(Clone, Copy)]
enum Head {
    Plain,
    Hinted,
    Uniform,
    /// It also ends when `v[0]` reaches 9.
    Guarded,
    Do,
}

struct Block {
    statements: Vec<Statement>,
    /// How many loops are around it.
    loops: usize,
}

fn block(random: &mut fastrand::Rng, depth: usize, loops: usize, has_loops: bool) -> Block {
    let statement = |_| match random.u8(..if depth < 3 { 12 } else { 6 }) {
        0 if depth > 0 && loops > 0 => Statement::Break,
        1 if depth > 0 && loops > 0 => Statement::Continue,
        2 if depth > 1 => Statement::Return,
        0..=5 => {
            let term = (loops == 0 || random.bool()).then(|| random.i64(-3..4));
            Statement::Assign { target: random.usize(..4), source: random.usize(..4), term }
        }
        6..=8 => Statement::If {
            variable: random.usize(..4),
            least: random.i64(0..8),
            then: block(random, depth + 1, loops, has_loops),
            otherwise: block(random, depth + 1, loops, has_loops),
        },
        _ => {
            let heads = [Head::Plain, Head::Hinted, Head::Guarded, Head::Do, Head::Uniform];
            let head = heads[random.usize(..if has_loops { 5 } else { 4 })];
            Statement::Loop { head, depth: loops + 1, body: block(random, depth + 1, loops + 1, has_loops) }
        }
    };
    let count = if depth == 0 { 3 } else { 2 };
    Block { statements: (0..count).map(statement).collect(), loops }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for statement in &self.statements {
            match statement {
                Statement::Assign { target, source, term: Some(term) } => {
                    write!(f, "v[{target}] = v[{source}] + {term}; ")
                }
                Statement::Assign { target, source, term: None } => {
                    write!(f, "v[{target}] = v[{source}] + i{}; ", self.loops)
                }
                Statement::If { variable, least, then, otherwise } => {
                    write!(f, "if (v[{variable}] >= {least}) {{ {then}}} else {{ {otherwise}}} ")
                }
                Statement::Loop { head, depth, body } => {
                    let i = format!("i{depth}");
                    match head {
                        Head::Plain => write!(f, "for (int {i} = 0; {i} < 3; {i}++) {{ {body}}} "),
                        Head::Hinted => write!(f, "[loop] for (int {i} = 0; {i} < 3; {i}++) {{ {body}}} "),
                        Head::Uniform => write!(f, "for (int {i} = 0; {i} < count; {i}++) {{ {body}}} "),
                        Head::Guarded => write!(f, "for (int {i} = 0; {i} < 3 && v[0] < 9; {i}++) {{ {body}}} "),
                        Head::Do => write!(f, "{{ int {i} = 0; do {{ {body}}} while (++{i} < 3); }} "),
                    }
                }
                Statement::Break => write!(f, "break; "),
                Statement::Continue => write!(f, "continue; "),
                Statement::Return => write!(f, "return; "),
            }?;
        }
        Ok(())
    }
}

/// Runs a block, and gives the jump that ends it early.
fn interpret<'a>(block: &'a Block, values: &mut [i64; 4], counter: i64) -> Option<&'a Statement> {
    block.statements.iter().find_map(|statement| match statement {
        Statement::Assign { target, source, term } => {
            values[*target] = values[*source] + term.unwrap_or(counter);
            None
        }
        Statement::If { variable, least, then, otherwise } => {
            interpret(if values[*variable] >= *least { then } else { otherwise }, values, counter)
        }
        Statement::Loop { head, body, .. } => {
            for counter in 0..COUNT {
                if matches!(head, Head::Guarded) && values[0] >= 9 {
                    break;
                }
                match interpret(body, values, counter) {
                    Some(Statement::Break) => break,
                    jump @ Some(Statement::Return) => return jump,
                    _ => {}
                }
            }
            None
        }
        Statement::Break | Statement::Continue | Statement::Return => Some(statement),
    })
}

#[test]
fn any_flow_gives_what_an_interpreter_gives() {
    for seed in 0..150 {
        let has_loops = seed % 2 == 0;
        let body = block(&mut fastrand::Rng::with_seed(seed), 0, 0, has_loops);
        let mut expected = START;
        interpret(&body, &mut expected, 0);
        let source = format!("int count = {COUNT}; void g(inout float4 v) {{ {body}}} => a *= 8; g(a); return a;");
        for profile in if has_loops { ["vs_2_0", "ps_3_0"] } else { ["vs_1_1", "vs_3_0"] } {
            let values = run(&lower(&source, profile).unwrap());
            assert_eq!(values, expected.map(|value| value as f64), "seed {seed} in {profile}: {source}");
            compile(&source, profile).unwrap_or_else(|messages| panic!("{messages}in {profile}: {source}"));
        }
    }
}

#[test]
fn vs_2_0_takes_no_more_turns_than_an_array_has_elements() {
    let source = "int n; float4 l[4]; => for (int i = 0; i < (n < 4 ? n : 4); i++) a += l[i] * a; return a;";
    assert!(lower(source, "vs_2_0").unwrap().program.loops.is_empty());
}
