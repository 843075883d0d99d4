//! Keeps the assistant in step with a watched game, and knows whether it is in view.

use std::time::{Duration, Instant};

use super::follow::{Motion, Table};
use super::play::Autoplay;
use super::reader::{Front, Scene, Unreadable};
use super::sources::{Frame, PictureError, Source, WatchEvent, Watcher};
use crate::i18n::{Message, Phrase, say};
use crate::voltorb::control::assistant::{AssistantController, AssistantReport, Sight};

/// Longer than any frame of the game's animations stays.
const MOMENT: Duration = Duration::from_secs(1);

/// Dropping it stops the watching, and the playing.
pub(crate) struct Follower {
    watcher: Watcher,
    source: Source,
    table: Table,
    /// The first of the latest frames that all show the same.
    latest: Option<Frame>,
    unreadable_since: Option<Instant>,
    problem: Option<PictureError>,
    autoplay: Option<Autoplay>,
}

impl Follower {
    /// Pass what `post` gets on to [`Follower::see`].
    pub(crate) fn start(
        source: Source,
        post: impl Fn(WatchEvent) + Send + 'static,
    ) -> Result<Self, PictureError> {
        Ok(Self::with(Watcher::start(&source, post)?, source))
    }

    pub(super) fn with(watcher: Watcher, source: Source) -> Self {
        Self {
            watcher,
            source,
            table: Table::default(),
            latest: None,
            unreadable_since: None,
            problem: None,
            autoplay: None,
        }
    }

    pub(crate) fn source(&self) -> &Source {
        &self.source
    }

    pub(crate) fn see(
        &mut self,
        event: WatchEvent,
        controller: &mut AssistantController,
    ) -> Vec<AssistantReport> {
        match event {
            WatchEvent::Frame(frame) => self.see_frame(&frame, controller),
            WatchEvent::Halted(halt) => {
                self.autoplay.iter_mut().for_each(|autoplay| autoplay.halt(halt.clone()));
                Vec::new()
            }
        }
    }

    fn see_frame(
        &mut self,
        frame: &Frame,
        controller: &mut AssistantController,
    ) -> Vec<AssistantReport> {
        self.latest.take_if(|latest| latest.scene != frame.scene);
        let latest = self.latest.get_or_insert_with(|| frame.clone());
        latest.corner = frame.corner;
        let motion =
            if frame.taken - latest.taken >= MOMENT { Motion::Still } else { Motion::Unknown };

        let mut outcome = frame.scene.clone().map(drop);
        let mut reports = controller.edit(|edit| {
            if let Ok(scene) = &frame.scene {
                outcome = self.table.follow(scene, motion, edit).map_err(PictureError::from);
            }
        });

        self.unreadable_since =
            outcome.is_err().then(|| self.unreadable_since.unwrap_or(frame.taken));
        let is_lasting = self.unreadable_since.is_some_and(|since| frame.taken - since >= MOMENT);
        self.problem = outcome.err().filter(|_| is_lasting);
        controller.set_sight(if is_lasting { Sight::Lost } else { Sight::Clear });
        if is_lasting {
            self.table.lose_sight();
        }
        if let Some(autoplay) = &mut self.autoplay {
            let finish = autoplay.see(frame, &reports, controller.now());
            reports.extend(finish.map(AssistantReport::News));
        }
        self.steer(controller);
        reports
    }

    /// Starts to tap for the player, or goes on.
    pub(crate) fn play(&mut self) -> Result<(), PictureError> {
        let orders = self.watcher.orders().ok_or(PictureError::NotTheScreen)?;
        self.autoplay.get_or_insert_with(|| Autoplay::new(orders)).resume();
        Ok(())
    }

    pub(crate) fn pause(&mut self) {
        self.autoplay.iter_mut().for_each(Autoplay::pause);
    }

    pub(crate) fn stop_playing(&mut self) {
        self.autoplay = None;
    }

    pub(crate) fn autoplay(&self) -> Option<&Autoplay> {
        self.autoplay.as_ref()
    }

    /// Call this whenever the advice may have changed.
    pub(crate) fn steer(&self, controller: &AssistantController) {
        self.autoplay
            .iter()
            .filter(|_| self.latest.is_some())
            .for_each(|autoplay| autoplay.steer(controller));
    }

    /// Why there is no advice, in full.
    pub(crate) fn problem(&self) -> Option<Message> {
        let problem = self.problem.as_ref()?;
        Some(match problem {
            PictureError::Unreadable(Unreadable::NoBoard) => {
                Message::info(say!(assist_out_of_view))
            }
            PictureError::Unreadable(
                Unreadable::CoveredClue(_) | Unreadable::UnclearCard(_) | Unreadable::RoundOver,
            ) => Message::info(problem),
            _ => Message::error(problem),
        })
    }

    fn scene(&self) -> Option<&Scene> {
        self.latest.as_ref()?.scene.as_ref().ok()
    }

    /// A word or two for the game's scene, or for why it can't be read.
    pub(crate) fn state(&self) -> Phrase {
        match (&self.problem, self.scene()) {
            (Some(PictureError::Unreadable(Unreadable::CoveredClue(line))), _) => {
                say!(sight_covered, place = line)
            }
            (Some(PictureError::Unreadable(Unreadable::UnclearCard(at))), _) => {
                say!(sight_covered, place = at)
            }
            (Some(PictureError::Unreadable(Unreadable::TooSmall)), _) => say!(sight_too_small),
            (Some(PictureError::Unreadable(Unreadable::OtherLook)), _) => say!(sight_other_look),
            (Some(PictureError::Unreadable(Unreadable::NoBoard)), _) | (None, None) => {
                say!(sight_no_game)
            }
            (_, Some(scene)) if scene.is_revealed() => say!(sight_reveal),
            (Some(_), _) => say!(sight_unreadable),
            (None, Some(scene)) => match scene.front {
                Front::Menu => say!(sight_menu),
                Front::MemoPad => say!(sight_memo_pad),
                Front::SmallBox | Front::LargeBox | Front::YesOrNo => say!(sight_text),
                Front::Buttons | Front::Unknown => say!(sight_board),
            },
        }
    }

    /// Where the game is, and which of its parts can be read.
    pub(crate) fn reach(&self) -> Option<Phrase> {
        let figures = self.scene()?.figures;
        let parts = [
            Some(say!(sight_cards)),
            figures.total.map(|_| say!(sight_total)),
            figures.level.map(|_| say!(sight_level)),
        ];
        let parts = Phrase::joined(parts.into_iter().flatten(), ", ");
        Some(match self.latest.as_ref()?.corner {
            Some([x, y]) => say!(sight_reading_at, parts, x, y),
            None => say!(sight_reading, parts),
        })
    }
}
