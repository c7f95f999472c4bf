//! Clocks. All but the calendar's count from the first call, so that a game's `timeGetTime() / 1000.0f` keeps its
//! precision on a machine that has been up for weeks.

use std::time::{Duration, Instant, SystemTime};

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::{SYSTEMTIME, TIMERR_NOCANDO, TIMERR_NOERROR};
use d3d9_wgpu_sys::{BOOL, LARGE_INTEGER, TRUE};
use once_cell::sync::Lazy;

/// What Windows 10 reports.
const COUNTS_PER_SECOND: i64 = 10_000_000;

/// Games take a time of 0 to mean "never", and subtract a few seconds without a thought, so the clock starts here.
const HEAD_START: Duration = Duration::from_secs(60);

fn now() -> Duration {
    static START: Lazy<Instant> = Lazy::new(Instant::now);
    START.elapsed() + HEAD_START
}

pub fn milliseconds() -> u32 {
    now().as_millis() as u32
}

/// `localtime_r` or `gmtime_r`.
type Calendar = unsafe extern "C" fn(*const libc::time_t, *mut libc::tm) -> *mut libc::tm;

fn calendar_time(calendar: Calendar) -> Result<SYSTEMTIME> {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seconds = since_1970.as_secs() as libc::time_t;
    // SAFETY: `tm` is plain data, and both pointers are to locals.
    let fields = unsafe {
        let mut fields: libc::tm = std::mem::zeroed();
        calendar(&raw const seconds, &raw mut fields);
        fields
    };
    Ok(SYSTEMTIME {
        wYear: (fields.tm_year + 1900) as u16,
        wMonth: (fields.tm_mon + 1) as u16,
        wDayOfWeek: fields.tm_wday as u16,
        wDay: fields.tm_mday as u16,
        wHour: fields.tm_hour as u16,
        wMinute: fields.tm_min as u16,
        wSecond: fields.tm_sec as u16,
        wMilliseconds: since_1970.subsec_millis() as u16,
    })
}

/// The clocks are always finer than any period that can be asked for.
fn check_period(period: u32) -> Result<u32> {
    Ok(if period == 0 { TIMERR_NOCANDO } else { TIMERR_NOERROR })
}

exports!(
    fn GetTickCount() -> u32 {
        Ok(milliseconds())
    }

    fn GetTickCount64() -> u64 {
        Ok(now().as_millis() as u64)
    }

    fn timeGetTime() -> u32 {
        Ok(milliseconds())
    }

    fn timeBeginPeriod(period: u32) -> u32 {
        check_period(period)
    }

    fn timeEndPeriod(period: u32) -> u32 {
        check_period(period)
    }

    fn QueryPerformanceCounter(count: *mut LARGE_INTEGER) -> BOOL {
        let counted = now().as_nanos() as i64 / (1_000_000_000 / COUNTS_PER_SECOND);
        unsafe { args::write("lpPerformanceCount", count, || Ok(LARGE_INTEGER { QuadPart: counted })) }?;
        Ok(TRUE)
    }

    fn QueryPerformanceFrequency(frequency: *mut LARGE_INTEGER) -> BOOL {
        unsafe { args::write("lpFrequency", frequency, || Ok(LARGE_INTEGER { QuadPart: COUNTS_PER_SECOND })) }?;
        Ok(TRUE)
    }

    fn GetLocalTime(time: *mut SYSTEMTIME) {
        unsafe { args::write("lpSystemTime", time, || calendar_time(libc::localtime_r)) }
    }

    fn GetSystemTime(time: *mut SYSTEMTIME) {
        unsafe { args::write("lpSystemTime", time, || calendar_time(libc::gmtime_r)) }
    }

    fn Sleep(duration: u32) {
        match duration {
            0 => std::thread::yield_now(),
            _ => std::thread::sleep(Duration::from_millis(duration.into())),
        }
        Ok(())
    }
);
