//! Tracks the progress of a screen's short animations. Only one plays at a time.

use std::time::Duration;

use super::Context;

/// The time between two frames.
const FRAME: Duration = Duration::from_millis(33);

struct Playing<K> {
    kind: K,
    start: Duration,
    length: Duration,
    progress: f32,
}

pub(crate) struct Timeline<K>(Option<Playing<K>>);

impl<K> Default for Timeline<K> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: Copy> Timeline<K> {
    /// Starts an animation that lasts `millis` milliseconds, replacing any other.
    pub(crate) fn start(&mut self, kind: K, millis: u64, context: &Context) {
        let start = context.now;
        let length = Duration::from_millis(millis);
        self.0 = context.animates.then_some(Playing { kind, start, length, progress: 0.0 });
    }

    /// Advances the animation to the time `now`.
    pub(crate) fn advance(&mut self, now: Duration) -> Option<Duration> {
        let playing = self.0.as_mut()?;
        playing.progress = now.saturating_sub(playing.start).div_duration_f32(playing.length);
        self.0.take_if(|playing| playing.progress >= 1.0).is_none().then_some(FRAME)
    }

    pub(crate) fn finish(&mut self) -> Option<K> {
        self.0.take().map(|playing| playing.kind)
    }

    pub(crate) fn current(&self) -> Option<(K, f32)> {
        self.0.as_ref().map(|playing| (playing.kind, playing.progress))
    }
}
