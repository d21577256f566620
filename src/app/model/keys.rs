//! Keys to commands.
//!
//! These are read from Bevy in order, and not from egui, which only knows the modifiers that are
//! still held at the end of a frame and so misses a quick Ctrl+O.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    platform::collections::HashSet,
    prelude::*,
};

use super::{
    actions,
    command::Command,
    document::{Document, Edit},
    host::Host,
    lesson::{Lesson, Teach},
    phase::Phase,
    solver::Transport,
};

/// What the panels keep for themselves.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeysTaken {
    /// A text field, a menu or a dialog has the keyboard.
    pub all: bool,
    /// It is a text field, which takes what is pasted.
    pub text: bool,
    /// A control has the focus, so Enter presses it.
    pub enter: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub shift: bool,
}

/// The modifiers that are down, as of each key in turn.
#[derive(Default)]
pub struct HeldKeys(HashSet<Key>);

impl HeldKeys {
    /// Takes in the next key. If it is an ordinary key going down, returns its modifiers.
    pub fn note(&mut self, input: &KeyboardInput, host: &Host) -> Option<Modifiers> {
        let command_key = if host.is_apple { Key::Super } else { Key::Control };
        let key = &input.logical_key;
        if !input.state.is_pressed() {
            self.0.remove(key);
        } else if *key == Key::Shift || *key == command_key {
            self.0.insert(key.clone());
        } else {
            return Some(Modifiers {
                command: self.0.contains(&command_key),
                shift: self.0.contains(&Key::Shift),
            });
        }
        None
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeysTaken>().add_systems(Update, read_keys.in_set(Phase::Keys));
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<HeldKeys>,
    taken: Res<KeysTaken>,
    (document, lesson): (Res<Document>, Res<Lesson>),
    host: Res<Host>,
    mut commands: MessageWriter<Command>,
) {
    let mut editing = document.is_editing();
    for input in keys.read() {
        let Some(command) = held.note(input, &host).and_then(|held| {
            digit_for(&lesson, &document, input, held)
                .or_else(|| command_of(input, held, editing, &host))
        }) else {
            continue;
        };
        let is_ours = match command {
            Command::Quit => true,
            Command::Paste if taken.text => true,
            _ => !(taken.all || taken.enter && input.logical_key == Key::Enter),
        };
        if is_ours && (!input.repeat || may_repeat(&command)) {
            editing ^= matches!(command, Command::ToggleEditing);
            commands.write(command);
        }
    }
    if focus_lost.read().count() > 0 {
        *held = HeldKeys::default();
    }
}

/// A digit that a question or a choice by hand is waiting for. Those of two characters take the pad.
fn digit_for(
    lesson: &Lesson,
    document: &Document,
    input: &KeyboardInput,
    held: Modifiers,
) -> Option<Command> {
    let (name, symbols, digits) =
        (name_of(input, held), document.symbols(), || document.grid().shape().digits());
    let is_typable = digits().all(|digit| symbols.of(digit).len() == 1);
    let digit = digits().find(|&digit| symbols.of(digit) == name)?;
    (lesson.wants_a_digit() && is_typable && !held.command).then_some(Teach::Digit(digit).into())
}

fn may_repeat(command: &Command) -> bool {
    matches!(
        command,
        Command::Transport(Transport::Step(_) | Transport::Jump(_))
            | Command::JumpToChange(_)
            | Command::MoveSelection(..)
            | Command::Edit(_)
            | Command::PageBy(_)
            | Command::Faster
            | Command::Slower
    )
}

fn command_of(
    input: &KeyboardInput,
    held: Modifiers,
    editing: bool,
    host: &Host,
) -> Option<Command> {
    let name = name_of(input, held);
    // Keys that are about the selected cell carry a value, and so are not in the table.
    let arrows = [("↑", (-1, 0)), ("↓", (1, 0)), ("←", (0, -1)), ("→", (0, 1))];
    if let Some((_, (rows, columns))) = arrows.into_iter().find(|(arrow, _)| *arrow == name)
        && !held.command
        && (editing || held.shift)
    {
        return Some(Command::MoveSelection(rows, columns));
    }
    if let Ok(typed @ ('0'..='9' | 'A'..='Z' | '.')) = name.parse::<char>()
        && !held.command
        && editing
    {
        return Some(Edit::Type(typed).into());
    }
    let control = if held.command { "Ctrl+" } else { "" };
    let shifted =
        held.shift.then(|| actions::with_key(&format!("{control}Shift+{name}"), editing, host));
    let action =
        shifted.flatten().or_else(|| actions::with_key(&format!("{control}{name}"), editing, host));
    Some(action?.command.clone())
}

/// A key as the table of actions names it.
fn name_of(input: &KeyboardInput, held: Modifiers) -> String {
    let name = match &input.logical_key {
        // On a layout without Latin letters, the key's position stands for its letter.
        Key::Character(text) if held.command && !text.is_ascii() => {
            return format!("{:?}", input.key_code).replace("Key", "");
        }
        Key::Character(text) if matches!(text.as_str(), "+" | "=") => "plus",
        Key::Character(text) if text == "-" => "minus",
        Key::Character(text) => return text.to_ascii_uppercase(),
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::Escape => "Esc",
        named => return format!("{named:?}"),
    };
    name.to_owned()
}
