//! Readies the process for a window, and says in words why none can open.

use std::panic;

use bevy::{render::settings::WgpuSettings, tasks::block_on};

#[derive(Debug, thiserror::Error)]
pub enum Obstacle {
    #[error(
        "there is no display to open a window on. Run this from a desktop, where DISPLAY or \
         WAYLAND_DISPLAY names one, or connect with `ssh -X`."
    )]
    NoDisplay,
    #[error(
        "the display cannot be used: {0}\nCheck DISPLAY or WAYLAND_DISPLAY. On Debian and Ubuntu, \
         the libraries come with `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6`."
    )]
    BrokenDisplay(String),
    #[error(
        "there is no graphics adapter (Vulkan, Metal or DirectX 12). Install your graphics driver, \
         or a software one: on Debian and Ubuntu, `sudo apt install mesa-vulkan-drivers libvulkan1`."
    )]
    NoAdapter,
    #[error("the graphics driver failed. RUST_LOG=error shows what it says.")]
    Renderer,
}

/// Not OpenGL, on which Bevy panics for want of a present mode.
pub(super) fn backends() -> wgpu::Backends {
    WgpuSettings::default().backends.unwrap_or_default() - wgpu::Backends::GL
}

pub(super) fn find_adapter() -> Result<(), Obstacle> {
    let named = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(named)
    {
        return Err(Obstacle::NoDisplay);
    }
    let backends = backends();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    if block_on(instance.enumerate_adapters(backends)).is_empty() {
        Err(Obstacle::NoAdapter)
    } else {
        Ok(())
    }
}

/// Outside a desktop session, Mesa's layer for choosing between adapters looks for Wayland and
/// prints errors about it. Only the environment turns that layer off, and starting over is the
/// one safe way to change the environment.
pub(super) fn quiet_the_driver() {
    #[cfg(target_os = "linux")]
    {
        use std::{env, os::unix::process::CommandExt, process::Command};
        const SWITCH: &str = "NODEVICE_SELECT";
        if ["XDG_RUNTIME_DIR", SWITCH].into_iter().all(|name| env::var_os(name).is_none())
            && let Ok(program) = env::current_exe()
        {
            // If it fails, the start is merely noisy.
            let _ = Command::new(program).args(env::args_os().skip(1)).env(SWITCH, "1").exec();
        }
    }
}

/// Each resize frees frame buffers of a new size. Unless its threshold is pinned, glibc learns
/// to keep such blocks, and the process creeps up by tens of megabytes.
pub(super) fn return_large_blocks() {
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

/// Bevy panics when it cannot reach the display, and winit allows one attempt per process, so
/// the panic is the only test there is.
pub(super) fn without_panic(attempt: impl FnOnce()) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(panic::AssertUnwindSafe(attempt));
    panic::set_hook(usual_hook);
    result.map_err(|payload| match payload.downcast_ref::<String>() {
        Some(message) if message.contains(".so") => "a system library is missing.".to_owned(),
        _ => "it does not answer.".to_owned(),
    })
}
