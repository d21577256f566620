//! What a screen reader asks for. bevy_egui sends it the controls, but takes nothing back.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    window::WindowCreated,
    winit::accessibility::WinitActionRequestHandlers,
};
use bevy_egui::{EguiInput, egui};

use crate::app::model::{Host, Redraw};

/// How often to look for a screen reader, and then for its requests.
const WAITING_PERIOD: Duration = Duration::from_millis(500);
const LISTENING_PERIOD: Duration = Duration::from_millis(50);

pub(super) fn forward_actions(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut redraw: ResMut<Redraw>,
) {
    for ActionRequest(request) in requests.read() {
        input.0.events.push(egui::Event::AccessKitActionRequest(request.clone()));
        redraw.request();
    }
}

/// Neither a screen reader's coming nor its requests wake Bevy's loop, so a thread looks out for them.
pub(super) fn listen(
    mut created: MessageReader<WindowCreated>,
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    host: Res<Host>,
) {
    for requests in created.read().filter_map(|created| handlers.get(&created.window)) {
        let (requests, requested, workers) =
            (Arc::clone(requests), requested.clone(), host.workers.clone());
        thread::spawn(move || {
            while !requested.get() {
                thread::sleep(WAITING_PERIOD);
            }
            workers.wake();
            loop {
                thread::sleep(LISTENING_PERIOD);
                if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                    workers.wake();
                }
            }
        });
    }
}
