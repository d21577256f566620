//! Mends egui's input before each pass.
//!
//! bevy_egui hands over a frame's events as if they all happened at its end. On a slow frame, a
//! quick click or key chord begins and ends within it, and would be lost.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiClipboard, EguiInput,
    egui::{self, Event},
};

use crate::app::{
    keys::{HeldKeys, KeysTaken},
    redraw::Redraw,
};

/// Otherwise Space would also press the focused button, and the arrows would move the focus.
pub(super) fn withhold_shortcuts(mut input: Single<&mut EguiInput>, taken: Res<KeysTaken>) {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Space};
    let is_shortcut = |event: &Event| {
        matches!(
            event,
            Event::Key { key: Space | ArrowLeft | ArrowRight | ArrowUp | ArrowDown, .. }
        )
    };
    input.0.events.retain(|event| taken.all || !is_shortcut(event));
}

/// Gives a key that was pressed with Ctrl its modifier back, in place of the letter it would type.
pub(super) fn restore_chords(
    mut input: Single<&mut EguiInput>,
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<HeldKeys>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    let events = &mut input.0.events;
    for key in keys.read() {
        let (Some(modifiers), Key::Character(text)) = (held.note(key), &key.logical_key) else {
            continue;
        };
        let typed =
            events.iter().position(|event| matches!(event, Event::Text(typed) if typed == text));
        if let Some(position) = typed.filter(|_| modifiers.command)
            && let Some(key) = egui::Key::from_name(text)
        {
            let modifiers = egui::Modifiers { shift: modifiers.shift, ..egui::Modifiers::COMMAND };
            events[position] = match key {
                egui::Key::C => Event::Copy,
                egui::Key::X => Event::Cut,
                egui::Key::V => Event::Paste(clipboard.get_text().unwrap_or_default()),
                _ => {
                    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
                }
            };
        }
    }
    if focus_lost.read().count() > 0 {
        *held = HeldKeys::default();
    }
}

/// Holds back all that follows a button's press or release until the next frame, so that sliders
/// see the press, and a click in a field takes effect before what is typed there.
pub(super) fn spread_clicks(
    mut input: Single<&mut EguiInput>,
    mut held_back: Local<Vec<Event>>,
    mut redraw: ResMut<Redraw>,
) {
    let events = &mut input.0.events;
    events.splice(0..0, held_back.drain(..));
    if let Some(position) =
        events.iter().position(|event| matches!(event, Event::PointerButton { .. }))
    {
        *held_back = events.split_off(position + 1);
        redraw.request();
    }
}

/// Each resize adds font sizes to egui's atlas, which grows to this side before it starts afresh
/// and is held several times over. Only a large window needs room for large glyphs.
pub(super) fn limit_font_atlas(mut input: Single<&mut EguiInput>, window: Single<&Window>) {
    input.0.max_texture_side = Some(if window.physical_height() > 1200 { 2048 } else { 1024 });
}
