//! Bevy's own plugins, set up for a desktop tool, with the workarounds that this takes.

use std::{
    panic,
    time::{Duration, Instant},
};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, settings::WgpuSettings},
    time::{TimeSystems, TimeUpdateStrategy},
    window::WindowResizeConstraints,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::{Obstacle, job, settings::Settings};

/// Input and background work wake the window, so it need not wake by itself.
const IDLE_WAIT: Duration = Duration::from_secs(3600);

/// Each resize makes new textures. Small blocks go back to the system, where large ones would stay.
const GPU_BLOCK_BYTES: u64 = 4 << 20;

pub(super) fn start(app: &mut App) -> Result<(), Obstacle> {
    return_large_blocks();
    let [width, height] = app.world().resource::<Settings>().window_size;
    let window = Window {
        title: "Sudoku Scope".to_owned(),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: (width, height).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 480.0,
            min_height: 400.0,
            ..default()
        },
        ..default()
    };
    let render_settings = WgpuSettings {
        instance_flags: wgpu::InstanceFlags::empty(),
        memory_hints: wgpu::MemoryHints::Manual {
            suballocated_device_memory_block_size: GPU_BLOCK_BYTES..GPU_BLOCK_BYTES,
        },
        ..default()
    };
    let mut plugins = DefaultPlugins
        // Closing goes through a command, which asks about unsaved edits.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // Glyphs are drawn at their true size, so filtering could only blur them.
        .set(ImagePlugin::default_nearest())
        // An idle window would never draw the frame in which a late shader is ready.
        .set(RenderPlugin {
            render_creation: render_settings.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    if std::env::var_os("RUST_LOG").is_none() {
        plugins = plugins.disable::<LogPlugin>();
    }
    without_panic(|| _ = app.add_plugins(plugins)).map_err(Obstacle::BrokenDisplay)?;

    let idle = UpdateMode::reactive_low_power(IDLE_WAIT);
    app.insert_resource(WinitSettings { focused_mode: idle, unfocused_mode: idle });
    app.add_systems(First, read_the_clock.before(TimeSystems));
    // These systems are too small to repay being handed to other threads.
    for schedule in [PreUpdate.intern(), Update.intern(), PostUpdate.intern()] {
        app.edit_schedule(schedule, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    job::on_news(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
    Ok(())
}

/// Each resize frees frame buffers of a new size. Unless its threshold is pinned, glibc learns
/// to keep such blocks, and the process creeps up by tens of megabytes.
fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::ffi::c_int;
        #[expect(
            unsafe_code,
            reason = "declares a glibc function that is safe for any two integers"
        )]
        unsafe extern "C" {
            safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        const M_MMAP_THRESHOLD: c_int = -3;
        mallopt(M_MMAP_THRESHOLD, 512 << 10);
    }
}

/// Bevy dates a frame by the end of the one before. After a long idle, the gap would then fall
/// between the first two frames: a click would seem held too long, and playback would leap.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Bevy panics when it cannot reach the display, and winit allows one attempt per process, so
/// the panic is the only test there is.
fn without_panic(attempt: impl FnOnce()) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(panic::AssertUnwindSafe(attempt));
    panic::set_hook(usual_hook);
    result.map_err(|payload| match payload.downcast_ref::<String>() {
        Some(message) if message.contains(".so") => "a system library is missing.".to_owned(),
        _ => "it does not answer.".to_owned(),
    })
}
