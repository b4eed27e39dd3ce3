//! Starting from an icon, where there is no terminal.

use std::io::{self, IsTerminal};

use rfd::{MessageDialog, MessageLevel};

use crate::window::platform::TITLE;

/// Shows a failure in a box, unless a terminal has shown it.
pub(crate) fn alert(failure: &str) {
    if !io::stderr().is_terminal() {
        let text = format!("The game cannot go on: {failure}");
        let dialog = MessageDialog::new().set_level(MessageLevel::Error);
        dialog.set_title(TITLE).set_description(text).show();
    }
}

/// Before Windows 11 24H2 the manifest is ignored, and a double click opens a console.
#[cfg(windows)]
pub(super) fn close_own_console() {
    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    };
    // SAFETY: the list has room for the one entry that is asked for, and a null handle means none.
    unsafe {
        if GetConsoleProcessList(&mut 0, 1) == 1 {
            FreeConsole();
            // Those handles are closed now, and their numbers will be given to other files.
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, std::ptr::null_mut());
            }
        }
    }
}
