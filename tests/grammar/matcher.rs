//! Runs an ABNF grammar both ways: it matches text, and it makes text up.

use foldhash::HashMap;

use abnf::types::{Node, Repeat, TerminalValues};

use crate::common::Dice;

pub struct Grammar(HashMap<String, Node>);

impl Grammar {
    /// A later rule replaces an earlier one of its name.
    pub fn new(source: &str) -> Grammar {
        let rules = abnf::rulelist(source).expect("well-formed ABNF");
        Grammar(
            rules
                .iter()
                .map(|rule| (rule.name().to_owned(), rule.node().clone()))
                .collect(),
        )
    }

    pub fn matches(&self, rule: &str, text: &str) -> bool {
        self.ends(&self.0[rule], text, &[0]).contains(&text.len())
    }

    /// Every place where `node` can end, from any of `starts`. Keeping them all needs no
    /// backtracking.
    fn ends(&self, node: &Node, text: &str, starts: &[usize]) -> Vec<usize> {
        if starts.is_empty() {
            return Vec::new();
        }
        let mut ends: Vec<usize> = match node {
            Node::Rulename(name) => return self.ends(&self.0[name], text, starts),
            Node::Group(node) => return self.ends(node, text, starts),
            Node::Alternatives(nodes) => {
                let mut ends = Vec::new();
                for node in nodes {
                    let found = self.ends(node, text, starts);
                    if !found.is_empty() {
                        ends.extend(found);
                    }
                }
                ends
            }
            Node::Concatenation(nodes) => {
                let mut reached = self.ends(&nodes[0], text, starts);
                for node in &nodes[1..] {
                    if reached.is_empty() {
                        break;
                    }
                    reached = self.ends(node, text, &reached);
                }
                return reached;
            }
            Node::Optional(node) => [starts, &self.ends(node, text, starts)].concat(),
            Node::Repetition { repeat, node } => {
                let (least, most) = bounds(repeat);
                let mut reached =
                    (0..least).fold(starts.to_vec(), |at, _| self.ends(node, text, &at));
                let mut ends = reached.clone();
                for _ in least..most {
                    reached = self.ends(node, text, &reached);
                    if reached.is_empty() {
                        break;
                    }
                    ends.extend(&reached);
                }
                ends
            }
            Node::String(literal) => {
                let word = literal.as_str();
                assert!(
                    literal.is_case_sensitive() || !word.contains(char::is_alphabetic),
                    "{word} needs %s"
                );
                let mut ends = Vec::new();
                for &start in starts {
                    if text.as_bytes()[start..].starts_with(word.as_bytes()) {
                        ends.push(start + word.len());
                    }
                }
                return ends;
            }
            Node::TerminalValues(values) => {
                let (low, high) = range(values);
                let mut ends = Vec::new();
                for &start in starts {
                    if let Some(next) = text[start..].chars().next()
                        && (low..=high).contains(&next.into())
                    {
                        ends.push(start + next.len_utf8());
                    }
                }
                return ends;
            }
            Node::Prose(prose) => panic!("prose cannot be run: {prose}"),
        };
        if ends.len() > 1 {
            ends.sort_unstable();
            ends.dedup();
        }
        ends
    }

    pub fn generate(&self, rule: &str, dice: &mut Dice) -> String {
        self.text_of(&self.0[rule], dice)
    }

    fn text_of(&self, node: &Node, dice: &mut Dice) -> String {
        match node {
            Node::Rulename(name) => self.generate(name, dice),
            Node::Group(node) => self.text_of(node, dice),
            Node::Alternatives(nodes) => self.text_of(&nodes[dice.below(nodes.len())], dice),
            Node::Concatenation(nodes) => {
                nodes.iter().map(|node| self.text_of(node, dice)).collect()
            }
            Node::Optional(_) if dice.below(3) == 0 => String::new(),
            Node::Optional(node) => self.text_of(node, dice),
            Node::Repetition { repeat, node } => {
                let (least, most) = bounds(repeat);
                (0..most.min(least + dice.below(4)))
                    .map(|_| self.text_of(node, dice))
                    .collect()
            }
            Node::String(literal) => literal.as_str().to_owned(),
            Node::TerminalValues(values) => {
                let (low, high) = range(values);
                char::from_u32(low + dice.below((high - low + 1) as usize) as u32)
                    .expect("a character")
                    .to_string()
            }
            Node::Prose(prose) => panic!("prose cannot be run: {prose}"),
        }
    }
}

fn bounds(repeat: &Repeat) -> (usize, usize) {
    (
        repeat.min().unwrap_or(0),
        repeat.max().unwrap_or(usize::MAX),
    )
}

fn range(values: &TerminalValues) -> (u32, u32) {
    match values {
        TerminalValues::Range(low, high) => (*low, *high),
        TerminalValues::Concatenation(values) => {
            assert_eq!(values.len(), 1, "the matcher reads one value at a time");
            (values[0], values[0])
        }
    }
}
