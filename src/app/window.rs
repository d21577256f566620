//! The window itself: its title, icon, size and theme, dropped files, the clipboard, and closing.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{
        Monitor, PrimaryMonitor, WindowCloseRequested, WindowCreated, WindowFocused, WindowMode,
        WindowTheme, WindowThemeChanged,
    },
    winit::WINIT_WINDOWS,
};
use bevy_egui::EguiClipboard;
use resvg::{tiny_skia, usvg};
use sudoku_scope::search::Outcome;

use super::{
    apply::Outbox,
    command::Command,
    document::{Document, Loader, Origin},
    job::{self, Job},
    notices::Notices,
    phase::Phase,
    settings::{Settings, Store},
    solver::{Direction, Solver},
};
use crate::scene::ThemeName;
use crate::words::{counted, grouped};

const ICON_PIXELS: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (forward_desktop_requests, follow_system_theme).in_set(Phase::Input))
        .add_systems(
            Update,
            (set_title, set_icon, fit_the_monitor, follow_presentation, use_clipboard, close)
                .in_set(Phase::Paint),
        );
}

pub(super) fn title(document: &Document, solver: &Solver, loader: &Loader) -> String {
    let state = match solver.main_lane().map(|lane| lane.moment()) {
        None if document.is_editing() => "editing".to_owned(),
        None => match loader.busy_with() {
            Some(name) => return format!("{name} — loading — Sudoku Scope"),
            None => "no puzzle".to_owned(),
        },
        Some(moment) => match (solver.direction(), moment.outcome()) {
            (Some(Direction::Forward), _) => "solving".to_owned(),
            (Some(Direction::Backward), _) => "rewinding".to_owned(),
            _ if !solver.is_finished() => format!("paused at step {}", grouped(solver.step())),
            (None, Outcome::Solved) => {
                format!("solved, {}", counted(moment.backtracks(), "backtrack"))
            }
            (None, _) => format!("no solution, {}", counted(moment.backtracks(), "backtrack")),
        },
    };
    format!("{} — {state} — Sudoku Scope", document.name())
}

fn set_title(
    mut window: Single<&mut Window>,
    document: Res<Document>,
    solver: Res<Solver>,
    loader: Res<Loader>,
) {
    let title = title(&document, &solver, &loader);
    // The steps that a long jump passes through are no state to announce.
    let mid_jump = solver.is_moving() && solver.direction().is_none();
    if window.title != title && !mid_jump {
        window.title = title;
    }
}

fn forward_desktop_requests(
    mut drops: MessageReader<FileDragAndDrop>,
    mut close_requests: MessageReader<WindowCloseRequested>,
    mut commands: MessageWriter<Command>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.write(Command::Open(Origin::File(path_buf.clone())));
        }
    }
    commands.write_batch(close_requests.read().map(|_| Command::Quit));
}

/// winit reports no theme on Linux, so the desktop is asked at the start and on each focus.
fn follow_system_theme(
    mut created: MessageReader<WindowCreated>,
    mut focused: MessageReader<WindowFocused>,
    mut changed: MessageReader<WindowThemeChanged>,
    mut asking: Local<Option<Job<Option<ThemeName>>>>,
    mut settings: ResMut<Settings>,
) {
    if created.read().count() + focused.read().count() > 0 && asking.is_none() {
        *asking = Some(Job::compute(|| match dark_light::detect().ok()? {
            dark_light::Mode::Dark => Some(ThemeName::Dark),
            dark_light::Mode::Light | dark_light::Mode::Unspecified => Some(ThemeName::Light),
        }));
    }
    let announced = changed.read().last().map(|change| match change.theme {
        WindowTheme::Dark => ThemeName::Dark,
        WindowTheme::Light => ThemeName::Light,
    });
    if let Some(theme) = announced.or(job::finish(&mut asking).flatten()) {
        settings.system_theme = Some(theme);
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon());
            }
        });
    }
}

fn icon() -> Option<winit::window::Icon> {
    let drawing = usvg::Tree::from_str(
        include_str!("../../assets/sudoku-scope.svg"),
        &usvg::Options::default(),
        &usvg::Resolvers::default(),
    )
    .ok()?;
    let mut pixels = tiny_skia::Pixmap::new(ICON_PIXELS, ICON_PIXELS)?;
    let scale = ICON_PIXELS as f32 / drawing.size().width();
    resvg::render(&drawing, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    winit::window::Icon::from_rgba(pixels.take_demultiplied(), ICON_PIXELS, ICON_PIXELS).ok()
}

/// The size from last time may be too large for today's screen, such as a projector.
fn fit_the_monitor(
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut done: Local<bool>,
) {
    if !*done && let Some((monitor, _)) = monitors.iter().max_by_key(|(_, is_primary)| *is_primary)
    {
        *done = true;
        let fitted = window.physical_size().min(monitor.physical_size());
        if fitted != window.physical_size() && fitted.min_element() > 0 {
            window.resolution.set_physical_resolution(fitted.x, fitted.y);
        }
    }
}

fn follow_presentation(mut window: Single<&mut Window>, mut settings: ResMut<Settings>) {
    let presenting = settings.shown.presentation;
    let mode = if presenting {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    } else if !presenting && window.physical_size().min_element() > 0 {
        settings.remember_window_size(window.size().round().as_uvec2().to_array());
    }
}

fn use_clipboard(
    mut outbox: ResMut<Outbox>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<Command>,
) {
    if let Some(text) = outbox.copy.take() {
        clipboard.set_text(&text);
    }
    if std::mem::take(&mut outbox.paste) {
        match clipboard.get_text().filter(|text| !text.is_empty()) {
            Some(text) => _ = commands.write(Command::Open(Origin::Pasted(text))),
            None => notices.fail("The clipboard holds no text to paste."),
        }
    }
}

/// Background threads are not waited for: they end with the process.
fn close(
    outbox: Res<Outbox>,
    mut store: ResMut<Store>,
    settings: Res<Settings>,
    mut exit: MessageWriter<AppExit>,
) {
    if outbox.quit {
        store.flush(&settings);
        crate::atomic_file::discard_unfinished();
        exit.write(AppExit::Success);
    }
}
