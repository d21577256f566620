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
    command::{Command, Purpose},
    document::{Document, Edit},
    phase::Phase,
    settings::{Preference, Toggle},
    solver::{
        Direction::{Backward, Forward},
        Jump, Transport,
    },
};

/// What the panels keep for themselves.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeysTaken {
    /// A text field, a menu or a dialog has the keyboard.
    pub all: bool,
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
    pub fn note(&mut self, input: &KeyboardInput) -> Option<Modifiers> {
        let command_key = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };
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
    app.init_resource::<KeysTaken>().add_systems(Update, read_keys.in_set(Phase::Input));
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<HeldKeys>,
    taken: Res<KeysTaken>,
    document: Res<Document>,
    mut commands: MessageWriter<Command>,
) {
    let mut editing = document.is_editing();
    for input in keys.read() {
        let (key, Some(modifiers)) = (&input.logical_key, held.note(input)) else { continue };
        let command = match key {
            _ if modifiers.command => with_command_key(key, input.key_code, modifiers),
            _ if editing => while_editing(key).or_else(|| anywhere(key)),
            _ => while_watching(key, modifiers, &document).or_else(|| anywhere(key)),
        };
        let is_taken = taken.all || taken.enter && *key == Key::Enter;
        let counts = |command: &Command| {
            (!is_taken || *command == Command::Quit) && (!input.repeat || may_repeat(command))
        };
        if let Some(command) = command.filter(counts) {
            editing ^= command == Command::ToggleEditing;
            commands.write(command);
        }
    }
    if focus_lost.read().count() > 0 {
        *held = HeldKeys::default();
    }
}

fn may_repeat(command: &Command) -> bool {
    matches!(
        command,
        Command::Transport(Transport::Step(_) | Transport::Jump(_))
            | Command::Edit(_)
            | Command::PageBy(_)
            | Command::Faster
            | Command::Slower
    )
}

fn character(key: &Key) -> Option<char> {
    let Key::Character(text) = key else { return None };
    text.chars().next().map(|character| character.to_ascii_lowercase())
}

fn toggle(toggle: Toggle) -> Command {
    Preference::Toggle(toggle).into()
}

fn with_command_key(key: &Key, code: KeyCode, modifiers: Modifiers) -> Option<Command> {
    // On a layout without Latin letters, the key's position stands for its letter.
    let by_position = || format!("{code:?}").strip_prefix("Key")?.to_lowercase().chars().next();
    Some(match character(key).filter(char::is_ascii).or_else(by_position)? {
        'o' => Command::Browse(Purpose::OpenPuzzle),
        's' => Command::Browse(Purpose::SavePuzzle),
        'c' => Command::Copy,
        'v' => Command::Paste,
        'e' => Command::ToggleEditing,
        'z' if !modifiers.shift => Edit::Undo.into(),
        'z' | 'y' => Edit::Redo.into(),
        '+' | '=' => Preference::Larger.into(),
        '-' => Preference::Smaller.into(),
        '0' => Preference::UsualSize.into(),
        'q' => Command::Quit,
        _ => return None,
    })
}

fn anywhere(key: &Key) -> Option<Command> {
    Some(match (key, character(key)) {
        (Key::Escape, _) => Command::Escape,
        (Key::F11, _) => toggle(Toggle::Presentation),
        (Key::F1, _) | (_, Some('?')) => toggle(Toggle::Help),
        (_, Some('[')) => Command::PageBy(-1),
        (_, Some(']')) => Command::PageBy(1),
        _ => return None,
    })
}

fn arrow(key: &Key) -> Option<(i8, i8)> {
    match key {
        Key::ArrowUp => Some((-1, 0)),
        Key::ArrowDown => Some((1, 0)),
        Key::ArrowLeft => Some((0, -1)),
        Key::ArrowRight => Some((0, 1)),
        _ => None,
    }
}

fn while_editing(key: &Key) -> Option<Command> {
    Some(match (key, character(key)) {
        (Key::Enter, _) => Command::ToggleEditing,
        (Key::Delete | Key::Backspace | Key::Space, _) => Edit::Set(None).into(),
        (_, Some(typed)) if typed.is_ascii_alphanumeric() || typed == '.' => {
            Edit::Type(typed).into()
        }
        _ => arrow(key).map(|(rows, columns)| Edit::MoveBy(rows, columns))?.into(),
    })
}

fn while_watching(
    key: &Key,
    Modifiers { shift, .. }: Modifiers,
    document: &Document,
) -> Option<Command> {
    if let Some((rows, columns)) = arrow(key).filter(|_| shift) {
        return Some(Command::MoveSelection(rows, columns));
    }
    let direction = if shift { Backward } else { Forward };
    Some(match (key, character(key)) {
        (Key::Space, _) if shift => Transport::ToggleReverse.into(),
        (Key::Space, _) => Transport::TogglePlay.into(),
        (Key::ArrowRight | Key::PageDown, _) => Transport::Step(Forward).into(),
        (Key::ArrowLeft | Key::PageUp, _) => Transport::Step(Backward).into(),
        (Key::Home, _) => Transport::RESTART.into(),
        (Key::End, _) => Transport::FINISH.into(),
        (Key::ArrowUp, _) => Command::Faster,
        (Key::ArrowDown, _) => Command::Slower,
        (_, Some('b')) => Transport::Jump(Jump::Backtrack(direction)).into(),
        (_, Some('o')) => Transport::Jump(Jump::OverSubtree).into(),
        (_, Some('n')) => match document.selected() {
            Some(cell) => Transport::Jump(Jump::CellChange(cell, direction)).into(),
            None => Command::Remark("Click a cell first, to jump between its changes.".to_owned()),
        },
        (_, Some('h')) => toggle(Toggle::HeatMap),
        (_, Some('c')) => toggle(Toggle::Candidates),
        (_, Some('w')) => toggle(Toggle::Hindsight),
        (_, Some('f')) => toggle(Toggle::FreeTimeline),
        _ => return None,
    })
}
