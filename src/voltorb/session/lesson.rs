//! Loads the lessons from `assets/lessons.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{LessonOdds, Play, PlayKind, Record};
use crate::i18n::{Phrase, say};
use crate::seed::Seed;
use crate::storage::{Problem, Store, add_record};
use crate::voltorb::analysis::Rung;
use crate::voltorb::analysis::{Supposition, Syllabus, Technique};
use crate::voltorb::domain::{Command, Line, Marks, Positions, Rules, Setup};

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    toml_edit::de::from_str::<File>(include_str!("../../../assets/lessons.toml"))
        .expect("the tests read assets/lessons.toml")
        .lesson
});

#[derive(Debug, Deserialize)]
pub(crate) struct Lesson {
    /// The lesson's name on the command line and in the records.
    pub(crate) name: String,
    pub(crate) number: usize,
    pub(crate) rung: Option<Rung>,

    board: String,
    flipped: String,
    rules: Option<String>,
    #[serde(default)]
    has_gambles: bool,
    #[serde(default)]
    teaches: Vec<Technique>,
    #[serde(default)]
    teaches_chains: bool,
    pub(crate) tasks: Vec<Task>,
}

#[derive(Debug, Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum HowTo {
    Keys,
    Typed,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Task {
    pub(crate) ask: Ask,
    #[serde(default)]
    cards: String,
    #[serde(default)]
    marks: String,
    #[serde(default)]
    look: String,
    /// What the proof of the task's cards must use.
    #[cfg(test)]
    pub(crate) technique: Option<Technique>,
}

/// What the player must do to finish a task.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ask {
    /// Read the task's text, and go on.
    Read,
    /// Flip all the task's cards.
    Flip,
    Mark,
    Suppose,
    RuleOut,
    /// Flip any one of the task's cards.
    Gamble,
    /// Flip safe cards until seven are face up, without winning the round yet.
    SevenFlips,
    /// Win the round with cards that are proven safe.
    Finish,
}

fn positions(text: &str) -> Positions {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

impl Lesson {
    pub(crate) fn all() -> &'static [Self] {
        &LESSONS
    }

    fn message(&self, suffix: &str) -> String {
        format!("lesson_{}{suffix}", self.name.replace('-', "_"))
    }

    pub(crate) fn title(&self) -> Phrase {
        Phrase::of_message(&self.message(""), &[])
    }

    /// What task `index` says. After the last task, it is the moral.
    pub(crate) fn explanation(&self, index: usize) -> Phrase {
        Phrase::of_message(&self.task_message(index), &[])
    }

    /// The keys to press or the command to type, where a task names them.
    pub(crate) fn how_to(&self, index: usize, how_to: HowTo) -> Option<Phrase> {
        Phrase::named(&format!("{}_{how_to}", self.task_message(index)))
    }

    fn task_message(&self, index: usize) -> String {
        self.message(&if index < self.tasks.len() {
            format!("_{}", index + 1)
        } else {
            "_moral".to_owned()
        })
    }

    pub(crate) fn instruction(&self, index: usize, how_to: HowTo) -> Phrase {
        let text = self.explanation(index).then_some(" ", self.how_to(index, how_to));
        if index < self.tasks.len() { text } else { say!(teach_done).then(" ", text) }
    }

    pub(crate) fn index_of(word: &str) -> Option<usize> {
        LESSONS
            .iter()
            .position(|it| word.parse() == Ok(it.number) || it.name.eq_ignore_ascii_case(word))
    }

    /// Returns the index of the first lesson whose name isn't in `done`.
    pub(crate) fn next_to_do(done: &[String]) -> usize {
        LESSONS.iter().position(|it| !done.contains(&it.name)).unwrap_or(0)
    }

    pub(crate) fn syllabus(index: usize) -> Syllabus {
        let so_far = || LESSONS.iter().take(index + 1);
        Syllabus {
            techniques: so_far().flat_map(|lesson| lesson.teaches.iter().copied()).collect(),
            has_chains: so_far().any(|lesson| lesson.teaches_chains),
        }
    }

    /// Creates the lesson's practice round, with its starting cards already flipped.
    pub(crate) fn deal(&self) -> Option<Play> {
        let rules = self.rules.as_deref().map_or(Ok(Rules::Classic), str::parse).ok()?;
        let setup = Setup::new(rules, 0).with_first_board(self.board.parse().ok()?).ok()?;
        let mut play = Play::start(Seed::chosen(0).for_practice(), setup);
        let given = positions(&self.flipped);
        let odds = if self.has_gambles { LessonOdds::Level } else { LessonOdds::CluesAlone };
        play.kind = PlayKind::Lesson { given_flips: given.len().into(), odds };
        for at in given.iter() {
            play.apply(Command::Flip(at)).ok()?;
        }
        Some(play)
    }

    pub(crate) fn record_as_done(&self, store: &Store) -> Option<Problem> {
        let record = Record::Lesson { lesson: self.name.clone() };
        add_record::<Play>(store, format!("lesson-{}", self.name), record).err()
    }
}

impl Task {
    pub(crate) fn cards(&self) -> Positions {
        positions(&self.cards)
    }

    pub(crate) fn marks(&self) -> Marks {
        self.marks.parse().unwrap_or_default()
    }

    pub(crate) fn supposition(&self) -> Option<Supposition> {
        Some(Supposition { at: self.cards().first()?, face: self.marks().cards().next()? })
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> {
        self.look.chars().filter_map(Line::from_label)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lessons_and_their_messages_match() {
        let mut needed = Vec::new();
        let mut directions = Vec::new();
        for lesson in Lesson::all() {
            needed.extend(["", "_moral"].map(|suffix| lesson.message(suffix)));
            needed.extend((1..=lesson.tasks.len()).map(|task| lesson.message(&format!("_{task}"))));
        }
        for name in &needed {
            assert!(Phrase::named(name).is_some(), "{name} is missing");
            directions.extend([HowTo::Keys, HowTo::Typed].map(|how_to| format!("{name}_{how_to}")));
        }
        for line in include_str!("../../../assets/words/en/lessons.ftl")
            .lines()
            .filter(|line| line.starts_with("lesson_"))
        {
            let name = line.split(' ').next().unwrap().to_owned();
            assert!(needed.contains(&name) || directions.contains(&name), "{name} is unused");
        }
    }
}
