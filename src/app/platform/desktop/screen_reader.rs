//! What a screen reader asks for. bevy_egui sends it the controls, but takes nothing back.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    window::WindowCreated,
    winit::accessibility::WinitActionRequestHandlers,
};
use bevy_egui::{EguiInput, egui};

use crate::app::model::{Host, PlanFrames, Redraw};

/// How often to look for a screen reader, and then for its requests.
const WAITING_PERIOD: Duration = Duration::from_millis(500);
const LISTENING_PERIOD: Duration = Duration::from_millis(50);

/// Bevy collects the requests late in a frame, which may be the last before it rests.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, forward_actions.before(PlanFrames));
}

fn forward_actions(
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

#[cfg(test)]
mod tests {
    use bevy::window::RequestRedraw;
    use egui::accesskit::{self, Action, NodeId, TreeId};

    use super::*;
    use crate::{app::tests::rig::Rig, testing::Crew};

    #[test]
    fn a_request_in_a_resting_windows_one_frame_gets_the_frames_to_act_on_it() {
        let mut rig = Rig::hard_at(&Crew::in_frames(), 0);
        rig.app.add_message::<ActionRequest>().add_plugins(plugin);
        let input = rig.app.world_mut().spawn(EguiInput::default()).id();
        rig.run_frames(20, Duration::ZERO);
        rig.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        let click = accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(7),
            data: None,
        };
        let expected = [egui::Event::AccessKitActionRequest(click.clone())];
        rig.app.add_systems(PostUpdate, move |mut requests: MessageWriter<ActionRequest>| {
            requests.write(ActionRequest(click.clone()));
        });
        rig.app.update();
        assert_eq!(rig.app.world().get::<EguiInput>(input).unwrap().0.events, expected);
        assert!(!rig.get::<Messages<RequestRedraw>>().is_empty());
    }
}
