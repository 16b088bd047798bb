//! A program on a pseudo-terminal, and the screen that its output makes.

pub use crate::command::ESPEJOS;
use portable_pty::{native_pty_system, Child, CommandBuilder, MasterPty, PtySize};
use rustix::fs::{Mode, OFlags};
use rustix::process::{kill_process, Pid, Signal};
use rustix::termios::{tcflow, Action};
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use vt100::{MouseProtocolMode, Screen};

pub const QUESTION: &str = "Modo debug (con tablero precargado)? (S/N)";
pub const PROMPT: &str = "Introduce Mf,c para marcar R S o Lz para disparar:";

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Session {
    terminal: Box<dyn MasterPty>,
    keyboard: Box<dyn Write>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_at_start: String,
    /// Everything that the program has written.
    pub written: Vec<u8>,
}

/// `program`, set up as in a colour terminal. Its state folder cannot be made, so that no test
/// touches the real one.
pub fn command(program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env_remove("NO_COLOR");
    command.env("LC_ALL", "C.UTF-8");
    command.env("XDG_STATE_HOME", "/dev/null");
    command.env("TERM", "xterm-256color");
    command
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

fn positive(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

impl Session {
    pub fn start(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let (keyboard, parser) = (
            pair.master.take_writer().unwrap(),
            vt100::Parser::new(positive(rows), positive(columns), 0),
        );
        Self {
            terminal: pair.master,
            keyboard,
            child,
            output,
            parser,
            modes_at_start,
            written: Vec::new(),
        }
    }

    /// The game at 80×24 on the debug board, waiting for its first command.
    pub fn debug_game(arguments: &[&str]) -> Self {
        let mut session = Self::start(command(ESPEJOS, arguments), 80, 24);
        session.choose_debug_board();
        session
    }

    pub fn choose_debug_board(&mut self) {
        self.wait_for(QUESTION);
        self.type_keys("S");
        self.wait_for_line("");
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn cell(&self, row: u16, column: u16) -> &vt100::Cell {
        self.screen().cell(row, column).unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn type_keys(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn click(&mut self, row: u16, column: u16) {
        self.type_keys(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1));
    }

    /// Makes the terminal take no more output, as flow control or a dead connection does.
    pub fn stall(&self) {
        let (name, flags) = (self.terminal.tty_name().unwrap(), OFlags::RDWR | OFlags::NOCTTY);
        let device = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        tcflow(device, Action::OOff).unwrap();
    }

    pub fn has_its_first_modes(&self) -> bool {
        format!("{:?}", self.terminal.get_termios()) == self.modes_at_start
    }

    /// Waits for the program to end, and gives its exit status.
    pub fn status(&mut self) -> u32 {
        while self.read() {}
        self.child.wait().unwrap().exit_code()
    }

    /// Scribbles on the window, as another program might.
    pub fn scribble(&mut self) {
        self.parser.process(b"\x1b[2J\x1b[HMessage from root");
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
    }

    /// Signals the program that a shell is running.
    pub fn signal_foreground(&self, signal: Signal) {
        let leader = self.terminal.process_group_leader().and_then(Pid::from_raw);
        kill_process(leader.unwrap(), signal).unwrap();
    }

    /// Resizes the window, and wipes it as a terminal that reflows its lines might.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(positive(rows), positive(columns));
        self.parser.process(b"\x1b[2J");
        self.terminal.resize(size(columns, rows)).unwrap();
    }

    /// Takes in more output, and tells whether there was any left.
    fn read(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => {
                self.parser.process(&bytes);
                self.written.extend(bytes);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("stuck at\n{}", self.screen().contents()),
        }
    }

    pub fn wait_until(&mut self, is_ready: impl Fn(&Screen) -> bool) {
        while !is_ready(self.screen()) {
            assert!(self.read(), "the program ended at\n{}", self.screen().contents());
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    /// Waits until the input line holds exactly `line`, with the cursor after it.
    pub fn wait_for_line(&mut self, line: &str) {
        self.wait_until(|screen| {
            screen.contents_between(23, 54, 23, 80).trim_end() == line
                && screen.cursor_position() == (23, 54 + line.len() as u16)
                && !screen.hide_cursor()
        });
    }

    /// Waits until `text` stands at that place.
    pub fn wait_for_at(&mut self, row: u16, column: u16, text: &str) {
        self.wait_until(|screen| screen.contents_between(row, column, row, 80).starts_with(text));
    }

    /// Waits for the program to end, checks that it left the terminal as it found it, and gives
    /// its exit status.
    pub fn finish(&mut self) -> u32 {
        let status = self.status();
        self.assert_screen_restored();
        assert!(self.has_its_first_modes() && !self.screen().bracketed_paste());
        status
    }

    pub fn assert_screen_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.inverse());
        assert_eq!([screen.fgcolor(), screen.bgcolor()], [vt100::Color::Default; 2]);
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
