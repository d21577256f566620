//! Wakes the window when slow playback or a fade needs its next frame.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::app::model::{Host, Redraw};
use crate::work::Workers;

/// Bevy's own wait cannot be changed without drawing a frame.
pub(super) fn set(
    redraw: Res<Redraw>,
    host: Res<Host>,
    mut alarm: Local<Option<Sender<Duration>>>,
) {
    if alarm.is_some() || redraw.alarm().is_some() {
        let alarm = alarm.get_or_insert_with(|| start(host.workers.clone()));
        let _ = alarm.send(redraw.alarm().unwrap_or(Duration::MAX));
    }
}

fn start(workers: Workers) -> Sender<Duration> {
    let (alarm, waits) = mpsc::channel();
    thread::spawn(move || {
        let mut wait = Duration::MAX;
        loop {
            wait = match waits.recv_timeout(wait) {
                Ok(wait) => wait,
                Err(RecvTimeoutError::Timeout) => {
                    workers.wake();
                    Duration::MAX
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    alarm
}
