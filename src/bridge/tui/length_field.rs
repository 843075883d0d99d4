//! The field in which the player gives the bridge's length.

use crate::bridge::domain::{InputError, Length};

pub(super) const SUGGESTED_STEPS: usize = 8;
/// More than a valid length has, so that 100 can be typed and refused.
const MOST_DIGITS: usize = 4;

#[derive(Debug, Clone)]
pub(super) enum LengthField {
    /// The default length, or one set with the arrow keys. It acts like selected text: typing a
    /// digit replaces it.
    Selected(usize),
    Typed(String),
}

impl Default for LengthField {
    fn default() -> Self {
        Self::Selected(SUGGESTED_STEPS)
    }
}

impl LengthField {
    pub(super) fn text(&self) -> String {
        match self {
            Self::Selected(steps) => steps.to_string(),
            Self::Typed(digits) => digits.clone(),
        }
    }

    pub(super) fn length(&self) -> Result<Length, InputError> {
        self.text().parse()
    }

    fn typed(&self) -> &str {
        match self {
            Self::Selected(_) => "",
            Self::Typed(digits) => digits,
        }
    }

    pub(super) fn type_digits(&mut self, text: &str) -> Result<(), InputError> {
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(InputError::LengthNotANumber);
        }
        if self.typed().len() + text.len() > MOST_DIGITS {
            return Err(InputError::LengthOutOfRange);
        }
        *self = Self::Typed(format!("{}{text}", self.typed()));
        Ok(())
    }

    pub(super) fn erase(&mut self) {
        let mut digits = self.typed().to_owned();
        digits.pop();
        *self = Self::Typed(digits);
    }

    pub(super) fn adjust(&mut self, by: isize) {
        let steps = self.text().parse().map_or(0, |steps: usize| steps.saturating_add_signed(by));
        *self = Self::Selected(steps.clamp(Length::MIN.get(), Length::MAX.get()));
    }
}
