// @generated from include/win32. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use crate::*;
pub const INFINITE: u32 = 4294967295;
pub const FILE_ATTRIBUTE_READONLY: u32 = 1;
pub const FILE_ATTRIBUTE_DIRECTORY: u32 = 16;
pub const FILE_ATTRIBUTE_ARCHIVE: u32 = 32;
pub const INVALID_FILE_ATTRIBUTES: u32 = 4294967295;
pub const ERROR_SUCCESS: u32 = 0;
pub const NO_ERROR: u32 = 0;
pub const NOERROR: u32 = 0;
pub const ERROR_FILE_NOT_FOUND: u32 = 2;
pub const ERROR_PATH_NOT_FOUND: u32 = 3;
pub const ERROR_NOT_SUPPORTED: u32 = 50;
pub const ERROR_INVALID_PARAMETER: u32 = 87;
pub const ERROR_INSUFFICIENT_BUFFER: u32 = 122;
pub const ERROR_MOD_NOT_FOUND: u32 = 126;
pub const ERROR_CANCELLED: u32 = 1223;
pub const ERROR_NO_UNICODE_TRANSLATION: u32 = 1113;
pub const ERROR_INVALID_WINDOW_HANDLE: u32 = 1400;
pub const ERROR_CANNOT_FIND_WND_CLASS: u32 = 1407;
pub const ERROR_WINDOW_OF_OTHER_THREAD: u32 = 1408;
pub const ERROR_CLASS_ALREADY_EXISTS: u32 = 1410;
pub const ERROR_CLASS_DOES_NOT_EXIST: u32 = 1411;
pub const ERROR_CLASS_HAS_WINDOWS: u32 = 1412;
pub const ERROR_INVALID_INDEX: u32 = 1413;
pub const ERROR_RESOURCE_NAME_NOT_FOUND: u32 = 1814;
pub const ERROR_NOT_ENOUGH_QUOTA: u32 = 1816;
pub const SEVERITY_SUCCESS: u32 = 0;
pub const SEVERITY_ERROR: u32 = 1;
pub const FACILITY_ITF: u32 = 4;
pub const FACILITY_WIN32: u32 = 7;
pub const E_ACCESSDENIED: i32 = -2147024891;
pub const WHITE_BRUSH: u32 = 0;
pub const LTGRAY_BRUSH: u32 = 1;
pub const GRAY_BRUSH: u32 = 2;
pub const DKGRAY_BRUSH: u32 = 3;
pub const BLACK_BRUSH: u32 = 4;
pub const NULL_BRUSH: u32 = 5;
pub const HOLLOW_BRUSH: u32 = 5;
pub const HORZRES: u32 = 8;
pub const VERTRES: u32 = 10;
pub const BITSPIXEL: u32 = 12;
pub const PLANES: u32 = 14;
pub const LOGPIXELSX: u32 = 88;
pub const LOGPIXELSY: u32 = 90;
pub const VREFRESH: u32 = 116;
pub const CP_ACP: u32 = 0;
pub const CP_OEMCP: u32 = 1;
pub const CP_THREAD_ACP: u32 = 3;
pub const CP_UTF8: u32 = 65001;
pub const MB_PRECOMPOSED: u32 = 1;
pub const MB_ERR_INVALID_CHARS: u32 = 8;
pub const WC_NO_BEST_FIT_CHARS: u32 = 1024;
pub const VK_LBUTTON: u32 = 1;
pub const VK_RBUTTON: u32 = 2;
pub const VK_CANCEL: u32 = 3;
pub const VK_MBUTTON: u32 = 4;
pub const VK_XBUTTON1: u32 = 5;
pub const VK_XBUTTON2: u32 = 6;
pub const VK_BACK: u32 = 8;
pub const VK_TAB: u32 = 9;
pub const VK_CLEAR: u32 = 12;
pub const VK_RETURN: u32 = 13;
pub const VK_SHIFT: u32 = 16;
pub const VK_CONTROL: u32 = 17;
pub const VK_MENU: u32 = 18;
pub const VK_PAUSE: u32 = 19;
pub const VK_CAPITAL: u32 = 20;
pub const VK_ESCAPE: u32 = 27;
pub const VK_SPACE: u32 = 32;
pub const VK_PRIOR: u32 = 33;
pub const VK_NEXT: u32 = 34;
pub const VK_END: u32 = 35;
pub const VK_HOME: u32 = 36;
pub const VK_LEFT: u32 = 37;
pub const VK_UP: u32 = 38;
pub const VK_RIGHT: u32 = 39;
pub const VK_DOWN: u32 = 40;
pub const VK_PRINT: u32 = 42;
pub const VK_SNAPSHOT: u32 = 44;
pub const VK_INSERT: u32 = 45;
pub const VK_DELETE: u32 = 46;
pub const VK_HELP: u32 = 47;
pub const VK_LWIN: u32 = 91;
pub const VK_RWIN: u32 = 92;
pub const VK_APPS: u32 = 93;
pub const VK_NUMPAD0: u32 = 96;
pub const VK_NUMPAD1: u32 = 97;
pub const VK_NUMPAD2: u32 = 98;
pub const VK_NUMPAD3: u32 = 99;
pub const VK_NUMPAD4: u32 = 100;
pub const VK_NUMPAD5: u32 = 101;
pub const VK_NUMPAD6: u32 = 102;
pub const VK_NUMPAD7: u32 = 103;
pub const VK_NUMPAD8: u32 = 104;
pub const VK_NUMPAD9: u32 = 105;
pub const VK_MULTIPLY: u32 = 106;
pub const VK_ADD: u32 = 107;
pub const VK_SEPARATOR: u32 = 108;
pub const VK_SUBTRACT: u32 = 109;
pub const VK_DECIMAL: u32 = 110;
pub const VK_DIVIDE: u32 = 111;
pub const VK_F1: u32 = 112;
pub const VK_F2: u32 = 113;
pub const VK_F3: u32 = 114;
pub const VK_F4: u32 = 115;
pub const VK_F5: u32 = 116;
pub const VK_F6: u32 = 117;
pub const VK_F7: u32 = 118;
pub const VK_F8: u32 = 119;
pub const VK_F9: u32 = 120;
pub const VK_F10: u32 = 121;
pub const VK_F11: u32 = 122;
pub const VK_F12: u32 = 123;
pub const VK_F13: u32 = 124;
pub const VK_F14: u32 = 125;
pub const VK_F15: u32 = 126;
pub const VK_NUMLOCK: u32 = 144;
pub const VK_SCROLL: u32 = 145;
pub const VK_LSHIFT: u32 = 160;
pub const VK_RSHIFT: u32 = 161;
pub const VK_LCONTROL: u32 = 162;
pub const VK_RCONTROL: u32 = 163;
pub const VK_LMENU: u32 = 164;
pub const VK_RMENU: u32 = 165;
pub const VK_OEM_1: u32 = 186;
pub const VK_OEM_PLUS: u32 = 187;
pub const VK_OEM_COMMA: u32 = 188;
pub const VK_OEM_MINUS: u32 = 189;
pub const VK_OEM_PERIOD: u32 = 190;
pub const VK_OEM_2: u32 = 191;
pub const VK_OEM_3: u32 = 192;
pub const VK_OEM_4: u32 = 219;
pub const VK_OEM_5: u32 = 220;
pub const VK_OEM_6: u32 = 221;
pub const VK_OEM_7: u32 = 222;
pub const VK_OEM_8: u32 = 223;
pub const VK_OEM_102: u32 = 226;
pub const WM_NULL: u32 = 0;
pub const WM_CREATE: u32 = 1;
pub const WM_DESTROY: u32 = 2;
pub const WM_MOVE: u32 = 3;
pub const WM_SIZE: u32 = 5;
pub const WM_ACTIVATE: u32 = 6;
pub const WM_SETFOCUS: u32 = 7;
pub const WM_KILLFOCUS: u32 = 8;
pub const WM_ENABLE: u32 = 10;
pub const WM_PAINT: u32 = 15;
pub const WM_CLOSE: u32 = 16;
pub const WM_QUERYENDSESSION: u32 = 17;
pub const WM_QUIT: u32 = 18;
pub const WM_ERASEBKGND: u32 = 20;
pub const WM_ENDSESSION: u32 = 22;
pub const WM_SHOWWINDOW: u32 = 24;
pub const WM_ACTIVATEAPP: u32 = 28;
pub const WM_CANCELMODE: u32 = 31;
pub const WM_SETCURSOR: u32 = 32;
pub const WM_MOUSEACTIVATE: u32 = 33;
pub const WM_GETMINMAXINFO: u32 = 36;
pub const WM_CONTEXTMENU: u32 = 123;
pub const WM_DISPLAYCHANGE: u32 = 126;
pub const WM_NCCREATE: u32 = 129;
pub const WM_NCDESTROY: u32 = 130;
pub const WM_NCHITTEST: u32 = 132;
pub const WM_NCPAINT: u32 = 133;
pub const WM_NCACTIVATE: u32 = 134;
pub const WM_KEYFIRST: u32 = 256;
pub const WM_KEYDOWN: u32 = 256;
pub const WM_KEYUP: u32 = 257;
pub const WM_CHAR: u32 = 258;
pub const WM_DEADCHAR: u32 = 259;
pub const WM_SYSKEYDOWN: u32 = 260;
pub const WM_SYSKEYUP: u32 = 261;
pub const WM_SYSCHAR: u32 = 262;
pub const WM_SYSDEADCHAR: u32 = 263;
pub const WM_KEYLAST: u32 = 265;
pub const WM_COMMAND: u32 = 273;
pub const WM_SYSCOMMAND: u32 = 274;
pub const WM_TIMER: u32 = 275;
pub const WM_MENUCHAR: u32 = 288;
pub const WM_MOUSEFIRST: u32 = 512;
pub const WM_MOUSEMOVE: u32 = 512;
pub const WM_LBUTTONDOWN: u32 = 513;
pub const WM_LBUTTONUP: u32 = 514;
pub const WM_LBUTTONDBLCLK: u32 = 515;
pub const WM_RBUTTONDOWN: u32 = 516;
pub const WM_RBUTTONUP: u32 = 517;
pub const WM_RBUTTONDBLCLK: u32 = 518;
pub const WM_MBUTTONDOWN: u32 = 519;
pub const WM_MBUTTONUP: u32 = 520;
pub const WM_MBUTTONDBLCLK: u32 = 521;
pub const WM_MOUSEWHEEL: u32 = 522;
pub const WM_XBUTTONDOWN: u32 = 523;
pub const WM_XBUTTONUP: u32 = 524;
pub const WM_XBUTTONDBLCLK: u32 = 525;
pub const WM_MOUSEHWHEEL: u32 = 526;
pub const WM_MOUSELAST: u32 = 526;
pub const WM_ENTERMENULOOP: u32 = 529;
pub const WM_EXITMENULOOP: u32 = 530;
pub const WM_SIZING: u32 = 532;
pub const WM_CAPTURECHANGED: u32 = 533;
pub const WM_MOVING: u32 = 534;
pub const WM_POWERBROADCAST: u32 = 536;
pub const WM_DEVICECHANGE: u32 = 537;
pub const WM_ENTERSIZEMOVE: u32 = 561;
pub const WM_EXITSIZEMOVE: u32 = 562;
pub const WM_USER: u32 = 1024;
pub const WM_APP: u32 = 32768;
pub const SIZE_RESTORED: u32 = 0;
pub const SIZE_MINIMIZED: u32 = 1;
pub const SIZE_MAXIMIZED: u32 = 2;
pub const SIZE_MAXSHOW: u32 = 3;
pub const SIZE_MAXHIDE: u32 = 4;
pub const WA_INACTIVE: u32 = 0;
pub const WA_ACTIVE: u32 = 1;
pub const WA_CLICKACTIVE: u32 = 2;
pub const SC_SIZE: u32 = 61440;
pub const SC_MOVE: u32 = 61456;
pub const SC_MINIMIZE: u32 = 61472;
pub const SC_MAXIMIZE: u32 = 61488;
pub const SC_CLOSE: u32 = 61536;
pub const SC_KEYMENU: u32 = 61696;
pub const SC_RESTORE: u32 = 61728;
pub const SC_SCREENSAVE: u32 = 61760;
pub const SC_MONITORPOWER: u32 = 61808;
pub const MK_LBUTTON: u32 = 1;
pub const MK_RBUTTON: u32 = 2;
pub const MK_SHIFT: u32 = 4;
pub const MK_CONTROL: u32 = 8;
pub const MK_MBUTTON: u32 = 16;
pub const MK_XBUTTON1: u32 = 32;
pub const MK_XBUTTON2: u32 = 64;
pub const XBUTTON1: u32 = 1;
pub const XBUTTON2: u32 = 2;
pub const WHEEL_DELTA: u32 = 120;
pub const KF_EXTENDED: u32 = 256;
pub const KF_ALTDOWN: u32 = 8192;
pub const KF_REPEAT: u32 = 16384;
pub const KF_UP: u32 = 32768;
pub const HTNOWHERE: u32 = 0;
pub const HTCLIENT: u32 = 1;
pub const HTCAPTION: u32 = 2;
pub const MNC_CLOSE: u32 = 1;
pub const CS_VREDRAW: u32 = 1;
pub const CS_HREDRAW: u32 = 2;
pub const CS_DBLCLKS: u32 = 8;
pub const CS_OWNDC: u32 = 32;
pub const CS_CLASSDC: u32 = 64;
pub const CS_PARENTDC: u32 = 128;
pub const CS_NOCLOSE: u32 = 512;
pub const CS_BYTEALIGNCLIENT: u32 = 4096;
pub const CS_BYTEALIGNWINDOW: u32 = 8192;
pub const CS_GLOBALCLASS: u32 = 16384;
pub const WS_OVERLAPPED: u32 = 0;
pub const WS_MAXIMIZEBOX: u32 = 65536;
pub const WS_MINIMIZEBOX: u32 = 131072;
pub const WS_THICKFRAME: u32 = 262144;
pub const WS_SIZEBOX: u32 = 262144;
pub const WS_SYSMENU: u32 = 524288;
pub const WS_DLGFRAME: u32 = 4194304;
pub const WS_BORDER: u32 = 8388608;
pub const WS_CAPTION: u32 = 12582912;
pub const WS_MAXIMIZE: u32 = 16777216;
pub const WS_CLIPCHILDREN: u32 = 33554432;
pub const WS_CLIPSIBLINGS: u32 = 67108864;
pub const WS_VISIBLE: u32 = 268435456;
pub const WS_MINIMIZE: u32 = 536870912;
pub const WS_CHILD: u32 = 1073741824;
pub const WS_POPUP: u32 = 2147483648;
pub const WS_OVERLAPPEDWINDOW: u32 = 13565952;
pub const WS_TILEDWINDOW: u32 = 13565952;
pub const WS_POPUPWINDOW: u32 = 2156396544;
pub const WS_EX_DLGMODALFRAME: u32 = 1;
pub const WS_EX_TOPMOST: u32 = 8;
pub const WS_EX_ACCEPTFILES: u32 = 16;
pub const WS_EX_TOOLWINDOW: u32 = 128;
pub const WS_EX_WINDOWEDGE: u32 = 256;
pub const WS_EX_CLIENTEDGE: u32 = 512;
pub const WS_EX_OVERLAPPEDWINDOW: u32 = 768;
pub const WS_EX_APPWINDOW: u32 = 262144;
pub const CW_USEDEFAULT: i32 = -2147483648;
pub const SW_HIDE: u32 = 0;
pub const SW_SHOWNORMAL: u32 = 1;
pub const SW_NORMAL: u32 = 1;
pub const SW_SHOWMINIMIZED: u32 = 2;
pub const SW_SHOWMAXIMIZED: u32 = 3;
pub const SW_MAXIMIZE: u32 = 3;
pub const SW_SHOWNOACTIVATE: u32 = 4;
pub const SW_SHOW: u32 = 5;
pub const SW_MINIMIZE: u32 = 6;
pub const SW_SHOWMINNOACTIVE: u32 = 7;
pub const SW_SHOWNA: u32 = 8;
pub const SW_RESTORE: u32 = 9;
pub const SW_SHOWDEFAULT: u32 = 10;
pub const SWP_NOSIZE: u32 = 1;
pub const SWP_NOMOVE: u32 = 2;
pub const SWP_NOZORDER: u32 = 4;
pub const SWP_NOREDRAW: u32 = 8;
pub const SWP_NOACTIVATE: u32 = 16;
pub const SWP_FRAMECHANGED: u32 = 32;
pub const SWP_DRAWFRAME: u32 = 32;
pub const SWP_SHOWWINDOW: u32 = 64;
pub const SWP_HIDEWINDOW: u32 = 128;
pub const SWP_NOCOPYBITS: u32 = 256;
pub const SWP_NOOWNERZORDER: u32 = 512;
pub const SWP_NOSENDCHANGING: u32 = 1024;
pub const GWL_WNDPROC: i32 = -4;
pub const GWL_HINSTANCE: i32 = -6;
pub const GWL_STYLE: i32 = -16;
pub const GWL_EXSTYLE: i32 = -20;
pub const GWL_USERDATA: i32 = -21;
pub const GWLP_WNDPROC: i32 = -4;
pub const GWLP_HINSTANCE: i32 = -6;
pub const GWLP_USERDATA: i32 = -21;
pub const PM_NOREMOVE: u32 = 0;
pub const PM_REMOVE: u32 = 1;
pub const PM_NOYIELD: u32 = 2;
pub const SM_CXSCREEN: u32 = 0;
pub const SM_CYSCREEN: u32 = 1;
pub const SM_CYCAPTION: u32 = 4;
pub const SM_CXBORDER: u32 = 5;
pub const SM_CYBORDER: u32 = 6;
pub const SM_CXDLGFRAME: u32 = 7;
pub const SM_CYDLGFRAME: u32 = 8;
pub const SM_CXFIXEDFRAME: u32 = 7;
pub const SM_CYFIXEDFRAME: u32 = 8;
pub const SM_CXICON: u32 = 11;
pub const SM_CYICON: u32 = 12;
pub const SM_CXCURSOR: u32 = 13;
pub const SM_CYCURSOR: u32 = 14;
pub const SM_CYMENU: u32 = 15;
pub const SM_CXFULLSCREEN: u32 = 16;
pub const SM_CYFULLSCREEN: u32 = 17;
pub const SM_MOUSEPRESENT: u32 = 19;
pub const SM_SWAPBUTTON: u32 = 23;
pub const SM_CXFRAME: u32 = 32;
pub const SM_CYFRAME: u32 = 33;
pub const SM_CXSIZEFRAME: u32 = 32;
pub const SM_CYSIZEFRAME: u32 = 33;
pub const SM_CMOUSEBUTTONS: u32 = 43;
pub const SM_CXEDGE: u32 = 45;
pub const SM_CYEDGE: u32 = 46;
pub const SM_CXSMICON: u32 = 49;
pub const SM_CYSMICON: u32 = 50;
pub const SM_MOUSEWHEELPRESENT: u32 = 75;
pub const SM_CMONITORS: u32 = 80;
pub const SPI_GETWORKAREA: u32 = 48;
pub const COLOR_BACKGROUND: u32 = 1;
pub const COLOR_WINDOW: u32 = 5;
pub const COLOR_WINDOWFRAME: u32 = 6;
pub const COLOR_APPWORKSPACE: u32 = 12;
pub const COLOR_BTNFACE: u32 = 15;
pub const COLOR_3DFACE: u32 = 15;
pub const COLOR_GRAYTEXT: u32 = 17;
pub const MB_OK: u32 = 0;
pub const MB_OKCANCEL: u32 = 1;
pub const MB_ABORTRETRYIGNORE: u32 = 2;
pub const MB_YESNOCANCEL: u32 = 3;
pub const MB_YESNO: u32 = 4;
pub const MB_RETRYCANCEL: u32 = 5;
pub const MB_TYPEMASK: u32 = 15;
pub const MB_ICONHAND: u32 = 16;
pub const MB_ICONERROR: u32 = 16;
pub const MB_ICONSTOP: u32 = 16;
pub const MB_ICONQUESTION: u32 = 32;
pub const MB_ICONEXCLAMATION: u32 = 48;
pub const MB_ICONWARNING: u32 = 48;
pub const MB_ICONASTERISK: u32 = 64;
pub const MB_ICONINFORMATION: u32 = 64;
pub const MB_ICONMASK: u32 = 240;
pub const MB_DEFBUTTON1: u32 = 0;
pub const MB_DEFBUTTON2: u32 = 256;
pub const MB_DEFBUTTON3: u32 = 512;
pub const MB_DEFMASK: u32 = 3840;
pub const MB_APPLMODAL: u32 = 0;
pub const MB_SYSTEMMODAL: u32 = 4096;
pub const MB_TASKMODAL: u32 = 8192;
pub const MB_SETFOREGROUND: u32 = 65536;
pub const MB_TOPMOST: u32 = 262144;
pub const IDOK: u32 = 1;
pub const IDCANCEL: u32 = 2;
pub const IDABORT: u32 = 3;
pub const IDRETRY: u32 = 4;
pub const IDIGNORE: u32 = 5;
pub const IDYES: u32 = 6;
pub const IDNO: u32 = 7;
pub const IMAGE_ICON: u32 = 1;
pub const IMAGE_CURSOR: u32 = 2;
pub const LR_DEFAULTCOLOR: u32 = 0;
pub const LR_DEFAULTSIZE: u32 = 64;
pub const LR_SHARED: u32 = 32768;
pub const D3D9_MAX_SCAN_TARGETS: u32 = 32;
pub const TIMERR_NOERROR: u32 = 0;
pub const TIMERR_NOCANDO: u32 = 97;
pub const DIK_ESCAPE: u32 = 1;
pub const DIK_1: u32 = 2;
pub const DIK_2: u32 = 3;
pub const DIK_3: u32 = 4;
pub const DIK_4: u32 = 5;
pub const DIK_5: u32 = 6;
pub const DIK_6: u32 = 7;
pub const DIK_7: u32 = 8;
pub const DIK_8: u32 = 9;
pub const DIK_9: u32 = 10;
pub const DIK_0: u32 = 11;
pub const DIK_MINUS: u32 = 12;
pub const DIK_EQUALS: u32 = 13;
pub const DIK_BACK: u32 = 14;
pub const DIK_TAB: u32 = 15;
pub const DIK_Q: u32 = 16;
pub const DIK_W: u32 = 17;
pub const DIK_E: u32 = 18;
pub const DIK_R: u32 = 19;
pub const DIK_T: u32 = 20;
pub const DIK_Y: u32 = 21;
pub const DIK_U: u32 = 22;
pub const DIK_I: u32 = 23;
pub const DIK_O: u32 = 24;
pub const DIK_P: u32 = 25;
pub const DIK_LBRACKET: u32 = 26;
pub const DIK_RBRACKET: u32 = 27;
pub const DIK_RETURN: u32 = 28;
pub const DIK_LCONTROL: u32 = 29;
pub const DIK_A: u32 = 30;
pub const DIK_S: u32 = 31;
pub const DIK_D: u32 = 32;
pub const DIK_F: u32 = 33;
pub const DIK_G: u32 = 34;
pub const DIK_H: u32 = 35;
pub const DIK_J: u32 = 36;
pub const DIK_K: u32 = 37;
pub const DIK_L: u32 = 38;
pub const DIK_SEMICOLON: u32 = 39;
pub const DIK_APOSTROPHE: u32 = 40;
pub const DIK_GRAVE: u32 = 41;
pub const DIK_LSHIFT: u32 = 42;
pub const DIK_BACKSLASH: u32 = 43;
pub const DIK_Z: u32 = 44;
pub const DIK_X: u32 = 45;
pub const DIK_C: u32 = 46;
pub const DIK_V: u32 = 47;
pub const DIK_B: u32 = 48;
pub const DIK_N: u32 = 49;
pub const DIK_M: u32 = 50;
pub const DIK_COMMA: u32 = 51;
pub const DIK_PERIOD: u32 = 52;
pub const DIK_SLASH: u32 = 53;
pub const DIK_RSHIFT: u32 = 54;
pub const DIK_MULTIPLY: u32 = 55;
pub const DIK_LMENU: u32 = 56;
pub const DIK_SPACE: u32 = 57;
pub const DIK_CAPITAL: u32 = 58;
pub const DIK_F1: u32 = 59;
pub const DIK_F2: u32 = 60;
pub const DIK_F3: u32 = 61;
pub const DIK_F4: u32 = 62;
pub const DIK_F5: u32 = 63;
pub const DIK_F6: u32 = 64;
pub const DIK_F7: u32 = 65;
pub const DIK_F8: u32 = 66;
pub const DIK_F9: u32 = 67;
pub const DIK_F10: u32 = 68;
pub const DIK_NUMLOCK: u32 = 69;
pub const DIK_SCROLL: u32 = 70;
pub const DIK_NUMPAD7: u32 = 71;
pub const DIK_NUMPAD8: u32 = 72;
pub const DIK_NUMPAD9: u32 = 73;
pub const DIK_SUBTRACT: u32 = 74;
pub const DIK_NUMPAD4: u32 = 75;
pub const DIK_NUMPAD5: u32 = 76;
pub const DIK_NUMPAD6: u32 = 77;
pub const DIK_ADD: u32 = 78;
pub const DIK_NUMPAD1: u32 = 79;
pub const DIK_NUMPAD2: u32 = 80;
pub const DIK_NUMPAD3: u32 = 81;
pub const DIK_NUMPAD0: u32 = 82;
pub const DIK_DECIMAL: u32 = 83;
pub const DIK_OEM_102: u32 = 86;
pub const DIK_F11: u32 = 87;
pub const DIK_F12: u32 = 88;
pub const DIK_F13: u32 = 100;
pub const DIK_F14: u32 = 101;
pub const DIK_F15: u32 = 102;
pub const DIK_NUMPADEQUALS: u32 = 141;
pub const DIK_NUMPADENTER: u32 = 156;
pub const DIK_RCONTROL: u32 = 157;
pub const DIK_NUMPADCOMMA: u32 = 179;
pub const DIK_DIVIDE: u32 = 181;
pub const DIK_SYSRQ: u32 = 183;
pub const DIK_RMENU: u32 = 184;
pub const DIK_PAUSE: u32 = 197;
pub const DIK_HOME: u32 = 199;
pub const DIK_UP: u32 = 200;
pub const DIK_PRIOR: u32 = 201;
pub const DIK_LEFT: u32 = 203;
pub const DIK_RIGHT: u32 = 205;
pub const DIK_END: u32 = 207;
pub const DIK_DOWN: u32 = 208;
pub const DIK_NEXT: u32 = 209;
pub const DIK_INSERT: u32 = 210;
pub const DIK_DELETE: u32 = 211;
pub const DIK_LWIN: u32 = 219;
pub const DIK_RWIN: u32 = 220;
pub const DIK_APPS: u32 = 221;
pub const DIK_BACKSPACE: u32 = 14;
pub const DIK_NUMPADSTAR: u32 = 55;
pub const DIK_LALT: u32 = 56;
pub const DIK_CAPSLOCK: u32 = 58;
pub const DIK_NUMPADMINUS: u32 = 74;
pub const DIK_NUMPADPLUS: u32 = 78;
pub const DIK_NUMPADPERIOD: u32 = 83;
pub const DIK_NUMPADSLASH: u32 = 181;
pub const DIK_RALT: u32 = 184;
pub const DIK_UPARROW: u32 = 200;
pub const DIK_PGUP: u32 = 201;
pub const DIK_LEFTARROW: u32 = 203;
pub const DIK_RIGHTARROW: u32 = 205;
pub const DIK_DOWNARROW: u32 = 208;
pub const DIK_PGDN: u32 = 209;
pub const DIRECTINPUT_VERSION: u32 = 2048;
pub const DI_OK: u32 = 0;
pub const DI_NOEFFECT: u32 = 1;
pub const DI_BUFFEROVERFLOW: u32 = 1;
pub const DIERR_INVALIDPARAM: i32 = -2147024809;
pub const DIERR_NOINTERFACE: i32 = -2147467262;
pub const DIERR_UNSUPPORTED: i32 = -2147467263;
pub const DIERR_OUTOFMEMORY: i32 = -2147024882;
pub const DIERR_OTHERAPPHASPRIO: i32 = -2147024891;
pub const DIERR_NOTACQUIRED: i32 = -2147024884;
pub const DIERR_NOTINITIALIZED: i32 = -2147024875;
pub const DIERR_INPUTLOST: i32 = -2147024866;
pub const DIERR_ACQUIRED: i32 = -2147024726;
pub const DIERR_OLDDIRECTINPUTVERSION: i32 = -2147023746;
pub const DIERR_DEVICENOTREG: i32 = -2147221164;
pub const DIERR_NOTBUFFERED: i32 = -2147220985;
pub const DISCL_EXCLUSIVE: u32 = 1;
pub const DISCL_NONEXCLUSIVE: u32 = 2;
pub const DISCL_FOREGROUND: u32 = 4;
pub const DISCL_BACKGROUND: u32 = 8;
pub const DISCL_NOWINKEY: u32 = 16;
pub const DIGDD_PEEK: u32 = 1;
pub const DIPH_DEVICE: u32 = 0;
pub const DIDC_ATTACHED: u32 = 1;
pub const DI8DEVTYPE_MOUSE: u32 = 18;
pub const DI8DEVTYPE_KEYBOARD: u32 = 19;
pub const DIPROPAXISMODE_ABS: u32 = 0;
pub const DIPROPAXISMODE_REL: u32 = 1;
pub const DIMOFS_X: u32 = 0;
pub const DIMOFS_Y: u32 = 4;
pub const DIMOFS_Z: u32 = 8;
pub const DIMOFS_BUTTON0: u32 = 12;
pub const DIMOFS_BUTTON1: u32 = 13;
pub const DIMOFS_BUTTON2: u32 = 14;
pub const DIMOFS_BUTTON3: u32 = 15;
pub const DIMOFS_BUTTON4: u32 = 16;
pub const DIMOFS_BUTTON5: u32 = 17;
pub const DIMOFS_BUTTON6: u32 = 18;
pub const DIMOFS_BUTTON7: u32 = 19;
pub const DIPROP_BUFFERSIZE: u32 = 1;
pub const DIPROP_AXISMODE: u32 = 2;
pub type HICON = HANDLE;
pub type HBRUSH = HANDLE;
pub type HMENU = HANDLE;
pub type HCURSOR = HICON;
pub type HGDIOBJ = *mut ::core::ffi::c_void;
pub type ATOM = WORD;
pub type PCHAR = *mut CHAR;
pub type PSTR = *mut CHAR;
pub type PCSTR = *const CHAR;
pub type PWCHAR = *mut WCHAR;
pub type PWSTR = *mut WCHAR;
pub type PCWSTR = *const WCHAR;
pub type PTCHAR = *mut TCHAR;
pub type PTSTR = *mut TCHAR;
pub type PCTSTR = *const TCHAR;
pub type PINT = *mut INT;
pub type LPINT = *mut INT;
pub type PUINT = *mut UINT;
pub type PLONG = *mut LONG;
pub type LPLONG = *mut LONG;
pub type PFLOAT = *mut FLOAT;
pub type PLARGE_INTEGER = *mut LARGE_INTEGER;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagPOINTS {
    pub x: SHORT,
    pub y: SHORT,
}
pub type POINTS = tagPOINTS;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _SYSTEMTIME {
    pub wYear: WORD,
    pub wMonth: WORD,
    pub wDayOfWeek: WORD,
    pub wDay: WORD,
    pub wHour: WORD,
    pub wMinute: WORD,
    pub wSecond: WORD,
    pub wMilliseconds: WORD,
}
pub type SYSTEMTIME = _SYSTEMTIME;
pub type LPSYSTEMTIME = *mut _SYSTEMTIME;
pub type WNDPROC = ::core::option::Option<
    unsafe extern "system" fn(window: HWND, message: UINT, wparam: WPARAM, lparam: LPARAM) -> LRESULT,
>;
pub type TIMERPROC =
    ::core::option::Option<unsafe extern "system" fn(window: HWND, message: UINT, id: UINT_PTR, time: DWORD)>;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagMSG {
    pub hwnd: HWND,
    pub message: UINT,
    pub wParam: WPARAM,
    pub lParam: LPARAM,
    pub time: DWORD,
    pub pt: POINT,
}
pub type MSG = tagMSG;
pub type PMSG = *mut tagMSG;
pub type LPMSG = *mut tagMSG;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagWNDCLASSA {
    pub style: UINT,
    pub lpfnWndProc: WNDPROC,
    pub cbClsExtra: ::core::ffi::c_int,
    pub cbWndExtra: ::core::ffi::c_int,
    pub hInstance: HINSTANCE,
    pub hIcon: HICON,
    pub hCursor: HCURSOR,
    pub hbrBackground: HBRUSH,
    pub lpszMenuName: LPCSTR,
    pub lpszClassName: LPCSTR,
}
pub type WNDCLASSA = tagWNDCLASSA;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagWNDCLASSW {
    pub style: UINT,
    pub lpfnWndProc: WNDPROC,
    pub cbClsExtra: ::core::ffi::c_int,
    pub cbWndExtra: ::core::ffi::c_int,
    pub hInstance: HINSTANCE,
    pub hIcon: HICON,
    pub hCursor: HCURSOR,
    pub hbrBackground: HBRUSH,
    pub lpszMenuName: LPCWSTR,
    pub lpszClassName: LPCWSTR,
}
pub type WNDCLASSW = tagWNDCLASSW;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagWNDCLASSEXA {
    pub cbSize: UINT,
    pub style: UINT,
    pub lpfnWndProc: WNDPROC,
    pub cbClsExtra: ::core::ffi::c_int,
    pub cbWndExtra: ::core::ffi::c_int,
    pub hInstance: HINSTANCE,
    pub hIcon: HICON,
    pub hCursor: HCURSOR,
    pub hbrBackground: HBRUSH,
    pub lpszMenuName: LPCSTR,
    pub lpszClassName: LPCSTR,
    pub hIconSm: HICON,
}
pub type WNDCLASSEXA = tagWNDCLASSEXA;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagWNDCLASSEXW {
    pub cbSize: UINT,
    pub style: UINT,
    pub lpfnWndProc: WNDPROC,
    pub cbClsExtra: ::core::ffi::c_int,
    pub cbWndExtra: ::core::ffi::c_int,
    pub hInstance: HINSTANCE,
    pub hIcon: HICON,
    pub hCursor: HCURSOR,
    pub hbrBackground: HBRUSH,
    pub lpszMenuName: LPCWSTR,
    pub lpszClassName: LPCWSTR,
    pub hIconSm: HICON,
}
pub type WNDCLASSEXW = tagWNDCLASSEXW;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagCREATESTRUCTA {
    pub lpCreateParams: LPVOID,
    pub hInstance: HINSTANCE,
    pub hMenu: HMENU,
    pub hwndParent: HWND,
    pub cy: ::core::ffi::c_int,
    pub cx: ::core::ffi::c_int,
    pub y: ::core::ffi::c_int,
    pub x: ::core::ffi::c_int,
    pub style: LONG,
    pub lpszName: LPCSTR,
    pub lpszClass: LPCSTR,
    pub dwExStyle: DWORD,
}
pub type CREATESTRUCTA = tagCREATESTRUCTA;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagCREATESTRUCTW {
    pub lpCreateParams: LPVOID,
    pub hInstance: HINSTANCE,
    pub hMenu: HMENU,
    pub hwndParent: HWND,
    pub cy: ::core::ffi::c_int,
    pub cx: ::core::ffi::c_int,
    pub y: ::core::ffi::c_int,
    pub x: ::core::ffi::c_int,
    pub style: LONG,
    pub lpszName: LPCWSTR,
    pub lpszClass: LPCWSTR,
    pub dwExStyle: DWORD,
}
pub type CREATESTRUCTW = tagCREATESTRUCTW;
pub type WNDCLASS = WNDCLASSA;
pub type LPWNDCLASS = *mut WNDCLASSA;
pub type WNDCLASSEX = WNDCLASSEXA;
pub type LPWNDCLASSEX = *mut WNDCLASSEXA;
pub type CREATESTRUCT = CREATESTRUCTA;
pub type LPCREATESTRUCT = *mut CREATESTRUCTA;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagMINMAXINFO {
    pub ptReserved: POINT,
    pub ptMaxSize: POINT,
    pub ptMaxPosition: POINT,
    pub ptMinTrackSize: POINT,
    pub ptMaxTrackSize: POINT,
}
pub type MINMAXINFO = tagMINMAXINFO;
pub type LPMINMAXINFO = *mut tagMINMAXINFO;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct tagPAINTSTRUCT {
    pub hdc: HDC,
    pub fErase: BOOL,
    pub rcPaint: RECT,
    pub fRestore: BOOL,
    pub fIncUpdate: BOOL,
    pub rgbReserved: [BYTE; 32usize],
}
pub type PAINTSTRUCT = tagPAINTSTRUCT;
pub type LPPAINTSTRUCT = *mut tagPAINTSTRUCT;
pub type D3D9TakeScanTarget =
    ::core::option::Option<unsafe extern "system" fn(targets: *mut ::core::ffi::c_void, has_capacity: BOOL) -> UINT>;
pub type MMRESULT = UINT;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _DIMOUSESTATE {
    pub lX: LONG,
    pub lY: LONG,
    pub lZ: LONG,
    pub rgbButtons: [BYTE; 4usize],
}
pub type DIMOUSESTATE = _DIMOUSESTATE;
pub type LPDIMOUSESTATE = *mut _DIMOUSESTATE;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _DIMOUSESTATE2 {
    pub lX: LONG,
    pub lY: LONG,
    pub lZ: LONG,
    pub rgbButtons: [BYTE; 8usize],
}
pub type DIMOUSESTATE2 = _DIMOUSESTATE2;
pub type LPDIMOUSESTATE2 = *mut _DIMOUSESTATE2;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct DIDEVICEOBJECTDATA {
    pub dwOfs: DWORD,
    pub dwData: DWORD,
    pub dwTimeStamp: DWORD,
    pub dwSequence: DWORD,
    pub uAppData: UINT_PTR,
}
pub type LPDIDEVICEOBJECTDATA = *mut DIDEVICEOBJECTDATA;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct DIPROPHEADER {
    pub dwSize: DWORD,
    pub dwHeaderSize: DWORD,
    pub dwObj: DWORD,
    pub dwHow: DWORD,
}
pub type LPDIPROPHEADER = *mut DIPROPHEADER;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct DIPROPDWORD {
    pub diph: DIPROPHEADER,
    pub dwData: DWORD,
}
pub type LPDIPROPDWORD = *mut DIPROPDWORD;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct DIDEVCAPS {
    pub dwSize: DWORD,
    pub dwFlags: DWORD,
    pub dwDevType: DWORD,
    pub dwAxes: DWORD,
    pub dwButtons: DWORD,
    pub dwPOVs: DWORD,
}
pub type LPDIDEVCAPS = *mut DIDEVCAPS;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _DIDATAFORMAT {
    pub dwDataSize: DWORD,
}
pub type DIDATAFORMAT = _DIDATAFORMAT;
pub type LPCDIDATAFORMAT = *const DIDATAFORMAT;
pub type IDirectInputDevice8A = IDirectInputDevice8;
pub type IDirectInputDevice8W = IDirectInputDevice8;
pub type LPDIRECTINPUTDEVICE8 = *mut IDirectInputDevice8;
pub type LPDIRECTINPUTDEVICE8A = *mut IDirectInputDevice8;
pub type LPDIRECTINPUTDEVICE8W = *mut IDirectInputDevice8;
pub type IDirectInput8A = IDirectInput8;
pub type IDirectInput8W = IDirectInput8;
pub type LPDIRECTINPUT8 = *mut IDirectInput8;
pub type LPDIRECTINPUT8A = *mut IDirectInput8;
pub type LPDIRECTINPUT8W = *mut IDirectInput8;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirectInputDevice8 {
    pub lpVtbl: *const IDirectInputDevice8Vtbl,
}
impl Default for IDirectInputDevice8 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirectInputDevice8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirectInputDevice8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirectInputDevice8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirectInputDevice8) -> ULONG>,
    pub GetCapabilities: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirectInputDevice8, capabilities: *mut DIDEVCAPS) -> HRESULT,
    >,
    pub GetProperty: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirectInputDevice8, property: DWORD, value: *mut DIPROPHEADER) -> HRESULT,
    >,
    pub SetProperty: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirectInputDevice8,
            property: DWORD,
            value: *const DIPROPHEADER,
        ) -> HRESULT,
    >,
    pub Acquire: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirectInputDevice8) -> HRESULT>,
    pub Unacquire: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirectInputDevice8) -> HRESULT>,
    pub GetDeviceState: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirectInputDevice8,
            size: DWORD,
            state: *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub GetDeviceData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirectInputDevice8,
            item_size: DWORD,
            items: *mut DIDEVICEOBJECTDATA,
            count: *mut DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub SetDataFormat: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirectInputDevice8, format: *const DIDATAFORMAT) -> HRESULT,
    >,
    pub SetCooperativeLevel: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirectInputDevice8, window: HWND, flags: DWORD) -> HRESULT,
    >,
    pub Poll: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirectInputDevice8) -> HRESULT>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirectInput8 {
    pub lpVtbl: *const IDirectInput8Vtbl,
}
impl Default for IDirectInput8 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirectInput8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirectInput8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirectInput8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirectInput8) -> ULONG>,
    pub CreateDevice: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirectInput8,
            id: REFGUID,
            device: *mut *mut IDirectInputDevice8,
            outer: *mut IUnknown,
        ) -> HRESULT,
    >,
}
unsafe extern "system" {
    #[link_name = "\u{1}d3d9win32_GetTickCount"]
    pub fn GetTickCount() -> DWORD;
    #[link_name = "\u{1}d3d9win32_GetTickCount64"]
    pub fn GetTickCount64() -> ULONGLONG;
    #[link_name = "\u{1}d3d9win32_QueryPerformanceCounter"]
    pub fn QueryPerformanceCounter(count: *mut LARGE_INTEGER) -> BOOL;
    #[link_name = "\u{1}d3d9win32_QueryPerformanceFrequency"]
    pub fn QueryPerformanceFrequency(frequency: *mut LARGE_INTEGER) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetLocalTime"]
    pub fn GetLocalTime(time: *mut SYSTEMTIME);
    #[link_name = "\u{1}d3d9win32_GetSystemTime"]
    pub fn GetSystemTime(time: *mut SYSTEMTIME);
    #[link_name = "\u{1}d3d9win32_Sleep"]
    pub fn Sleep(milliseconds: DWORD);
    #[link_name = "\u{1}d3d9win32_GetLastError"]
    pub fn GetLastError() -> DWORD;
    #[link_name = "\u{1}d3d9win32_SetLastError"]
    pub fn SetLastError(error: DWORD);
    #[link_name = "\u{1}d3d9win32_ExitProcess"]
    pub fn ExitProcess(code: UINT) -> !;
    #[link_name = "\u{1}d3d9win32_MulDiv"]
    pub fn MulDiv(
        number: ::core::ffi::c_int,
        numerator: ::core::ffi::c_int,
        denominator: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_GetModuleHandleA"]
    pub fn GetModuleHandleA(name: LPCSTR) -> HMODULE;
    #[link_name = "\u{1}d3d9win32_GetModuleHandleW"]
    pub fn GetModuleHandleW(name: LPCWSTR) -> HMODULE;
    #[link_name = "\u{1}d3d9win32_GetCommandLineA"]
    pub fn GetCommandLineA() -> LPSTR;
    #[link_name = "\u{1}d3d9win32_GetCommandLineW"]
    pub fn GetCommandLineW() -> LPWSTR;
    #[link_name = "\u{1}d3d9win32_OutputDebugStringA"]
    pub fn OutputDebugStringA(text: LPCSTR);
    #[link_name = "\u{1}d3d9win32_OutputDebugStringW"]
    pub fn OutputDebugStringW(text: LPCWSTR);
    #[link_name = "\u{1}d3d9win32_SetCurrentDirectoryA"]
    pub fn SetCurrentDirectoryA(path: LPCSTR) -> BOOL;
    #[link_name = "\u{1}d3d9win32_SetCurrentDirectoryW"]
    pub fn SetCurrentDirectoryW(path: LPCWSTR) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetCurrentDirectoryA"]
    pub fn GetCurrentDirectoryA(capacity: DWORD, path: LPSTR) -> DWORD;
    #[link_name = "\u{1}d3d9win32_GetCurrentDirectoryW"]
    pub fn GetCurrentDirectoryW(capacity: DWORD, path: LPWSTR) -> DWORD;
    #[link_name = "\u{1}d3d9win32_GetModuleFileNameA"]
    pub fn GetModuleFileNameA(module: HMODULE, path: LPSTR, capacity: DWORD) -> DWORD;
    #[link_name = "\u{1}d3d9win32_GetModuleFileNameW"]
    pub fn GetModuleFileNameW(module: HMODULE, path: LPWSTR, capacity: DWORD) -> DWORD;
    #[link_name = "\u{1}d3d9win32_GetFileAttributesA"]
    pub fn GetFileAttributesA(path: LPCSTR) -> DWORD;
    #[link_name = "\u{1}d3d9win32_GetFileAttributesW"]
    pub fn GetFileAttributesW(path: LPCWSTR) -> DWORD;
    #[link_name = "\u{1}d3d9win32_GetStockObject"]
    pub fn GetStockObject(index: ::core::ffi::c_int) -> HGDIOBJ;
    #[link_name = "\u{1}d3d9win32_CreateSolidBrush"]
    pub fn CreateSolidBrush(color: COLORREF) -> HBRUSH;
    #[link_name = "\u{1}d3d9win32_DeleteObject"]
    pub fn DeleteObject(object: HGDIOBJ) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetDeviceCaps"]
    pub fn GetDeviceCaps(context: HDC, index: ::core::ffi::c_int) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_MultiByteToWideChar"]
    pub fn MultiByteToWideChar(
        code_page: UINT,
        flags: DWORD,
        text: LPCSTR,
        length: ::core::ffi::c_int,
        output: LPWSTR,
        capacity: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_WideCharToMultiByte"]
    pub fn WideCharToMultiByte(
        code_page: UINT,
        flags: DWORD,
        text: LPCWSTR,
        length: ::core::ffi::c_int,
        output: LPSTR,
        capacity: ::core::ffi::c_int,
        substitute: LPCSTR,
        used_substitute: *mut BOOL,
    ) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_RegisterClassA"]
    pub fn RegisterClassA(description: *const WNDCLASSA) -> ATOM;
    #[link_name = "\u{1}d3d9win32_RegisterClassExA"]
    pub fn RegisterClassExA(description: *const WNDCLASSEXA) -> ATOM;
    #[link_name = "\u{1}d3d9win32_UnregisterClassA"]
    pub fn UnregisterClassA(name: LPCSTR, instance: HINSTANCE) -> BOOL;
    #[link_name = "\u{1}d3d9win32_CreateWindowExA"]
    pub fn CreateWindowExA(
        extended_style: DWORD,
        class_name: LPCSTR,
        title: LPCSTR,
        style: DWORD,
        x: ::core::ffi::c_int,
        y: ::core::ffi::c_int,
        width: ::core::ffi::c_int,
        height: ::core::ffi::c_int,
        parent: HWND,
        menu: HMENU,
        instance: HINSTANCE,
        parameter: *mut ::core::ffi::c_void,
    ) -> HWND;
    #[link_name = "\u{1}d3d9win32_RegisterClassW"]
    pub fn RegisterClassW(description: *const WNDCLASSW) -> ATOM;
    #[link_name = "\u{1}d3d9win32_RegisterClassExW"]
    pub fn RegisterClassExW(description: *const WNDCLASSEXW) -> ATOM;
    #[link_name = "\u{1}d3d9win32_UnregisterClassW"]
    pub fn UnregisterClassW(name: LPCWSTR, instance: HINSTANCE) -> BOOL;
    #[link_name = "\u{1}d3d9win32_CreateWindowExW"]
    pub fn CreateWindowExW(
        extended_style: DWORD,
        class_name: LPCWSTR,
        title: LPCWSTR,
        style: DWORD,
        x: ::core::ffi::c_int,
        y: ::core::ffi::c_int,
        width: ::core::ffi::c_int,
        height: ::core::ffi::c_int,
        parent: HWND,
        menu: HMENU,
        instance: HINSTANCE,
        parameter: *mut ::core::ffi::c_void,
    ) -> HWND;
    #[link_name = "\u{1}d3d9win32_DestroyWindow"]
    pub fn DestroyWindow(window: HWND) -> BOOL;
    #[link_name = "\u{1}d3d9win32_IsWindow"]
    pub fn IsWindow(window: HWND) -> BOOL;
    #[link_name = "\u{1}d3d9win32_FindWindowA"]
    pub fn FindWindowA(class_name: LPCSTR, title: LPCSTR) -> HWND;
    #[link_name = "\u{1}d3d9win32_FindWindowW"]
    pub fn FindWindowW(class_name: LPCWSTR, title: LPCWSTR) -> HWND;
    #[link_name = "\u{1}d3d9win32_GetDesktopWindow"]
    pub fn GetDesktopWindow() -> HWND;
    #[link_name = "\u{1}d3d9win32_SetWindowTextA"]
    pub fn SetWindowTextA(window: HWND, title: LPCSTR) -> BOOL;
    #[link_name = "\u{1}d3d9win32_SetWindowTextW"]
    pub fn SetWindowTextW(window: HWND, title: LPCWSTR) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetWindowTextA"]
    pub fn GetWindowTextA(window: HWND, title: LPSTR, capacity: ::core::ffi::c_int) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_GetWindowTextW"]
    pub fn GetWindowTextW(window: HWND, title: LPWSTR, capacity: ::core::ffi::c_int) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_GetWindowLongPtrA"]
    pub fn GetWindowLongPtrA(window: HWND, index: ::core::ffi::c_int) -> LONG_PTR;
    #[link_name = "\u{1}d3d9win32_SetWindowLongPtrA"]
    pub fn SetWindowLongPtrA(window: HWND, index: ::core::ffi::c_int, value: LONG_PTR) -> LONG_PTR;
    #[link_name = "\u{1}d3d9win32_ShowWindow"]
    pub fn ShowWindow(window: HWND, command: ::core::ffi::c_int) -> BOOL;
    #[link_name = "\u{1}d3d9win32_IsWindowVisible"]
    pub fn IsWindowVisible(window: HWND) -> BOOL;
    #[link_name = "\u{1}d3d9win32_IsIconic"]
    pub fn IsIconic(window: HWND) -> BOOL;
    #[link_name = "\u{1}d3d9win32_IsZoomed"]
    pub fn IsZoomed(window: HWND) -> BOOL;
    #[link_name = "\u{1}d3d9win32_SetWindowPos"]
    pub fn SetWindowPos(
        window: HWND,
        after: HWND,
        x: ::core::ffi::c_int,
        y: ::core::ffi::c_int,
        width: ::core::ffi::c_int,
        height: ::core::ffi::c_int,
        flags: UINT,
    ) -> BOOL;
    #[link_name = "\u{1}d3d9win32_MoveWindow"]
    pub fn MoveWindow(
        window: HWND,
        x: ::core::ffi::c_int,
        y: ::core::ffi::c_int,
        width: ::core::ffi::c_int,
        height: ::core::ffi::c_int,
        repaint: BOOL,
    ) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetClientRect"]
    pub fn GetClientRect(window: HWND, area: *mut RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetWindowRect"]
    pub fn GetWindowRect(window: HWND, area: *mut RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_AdjustWindowRect"]
    pub fn AdjustWindowRect(area: *mut RECT, style: DWORD, has_menu: BOOL) -> BOOL;
    #[link_name = "\u{1}d3d9win32_AdjustWindowRectEx"]
    pub fn AdjustWindowRectEx(area: *mut RECT, style: DWORD, has_menu: BOOL, extended_style: DWORD) -> BOOL;
    #[link_name = "\u{1}d3d9win32_ClientToScreen"]
    pub fn ClientToScreen(window: HWND, point: *mut POINT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_ScreenToClient"]
    pub fn ScreenToClient(window: HWND, point: *mut POINT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetSystemMetrics"]
    pub fn GetSystemMetrics(index: ::core::ffi::c_int) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_SystemParametersInfoA"]
    pub fn SystemParametersInfoA(action: UINT, parameter: UINT, value: *mut ::core::ffi::c_void, flags: UINT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetActiveWindow"]
    pub fn GetActiveWindow() -> HWND;
    #[link_name = "\u{1}d3d9win32_GetForegroundWindow"]
    pub fn GetForegroundWindow() -> HWND;
    #[link_name = "\u{1}d3d9win32_GetFocus"]
    pub fn GetFocus() -> HWND;
    #[link_name = "\u{1}d3d9win32_SetActiveWindow"]
    pub fn SetActiveWindow(window: HWND) -> HWND;
    #[link_name = "\u{1}d3d9win32_SetForegroundWindow"]
    pub fn SetForegroundWindow(window: HWND) -> BOOL;
    #[link_name = "\u{1}d3d9win32_SetFocus"]
    pub fn SetFocus(window: HWND) -> HWND;
    #[link_name = "\u{1}d3d9win32_InvalidateRect"]
    pub fn InvalidateRect(window: HWND, area: *const RECT, erase: BOOL) -> BOOL;
    #[link_name = "\u{1}d3d9win32_ValidateRect"]
    pub fn ValidateRect(window: HWND, area: *const RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_UpdateWindow"]
    pub fn UpdateWindow(window: HWND) -> BOOL;
    #[link_name = "\u{1}d3d9win32_BeginPaint"]
    pub fn BeginPaint(window: HWND, paint: *mut PAINTSTRUCT) -> HDC;
    #[link_name = "\u{1}d3d9win32_EndPaint"]
    pub fn EndPaint(window: HWND, paint: *const PAINTSTRUCT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetDC"]
    pub fn GetDC(window: HWND) -> HDC;
    #[link_name = "\u{1}d3d9win32_ReleaseDC"]
    pub fn ReleaseDC(window: HWND, context: HDC) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_GetMessageA"]
    pub fn GetMessageA(message: *mut MSG, window: HWND, first: UINT, last: UINT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_PeekMessageA"]
    pub fn PeekMessageA(message: *mut MSG, window: HWND, first: UINT, last: UINT, flags: UINT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_WaitMessage"]
    pub fn WaitMessage() -> BOOL;
    #[link_name = "\u{1}d3d9win32_TranslateMessage"]
    pub fn TranslateMessage(message: *const MSG) -> BOOL;
    #[link_name = "\u{1}d3d9win32_DispatchMessageA"]
    pub fn DispatchMessageA(message: *const MSG) -> LRESULT;
    #[link_name = "\u{1}d3d9win32_PostMessageA"]
    pub fn PostMessageA(window: HWND, message: UINT, wparam: WPARAM, lparam: LPARAM) -> BOOL;
    #[link_name = "\u{1}d3d9win32_SendMessageA"]
    pub fn SendMessageA(window: HWND, message: UINT, wparam: WPARAM, lparam: LPARAM) -> LRESULT;
    #[link_name = "\u{1}d3d9win32_DefWindowProcA"]
    pub fn DefWindowProcA(window: HWND, message: UINT, wparam: WPARAM, lparam: LPARAM) -> LRESULT;
    #[link_name = "\u{1}d3d9win32_CallWindowProcA"]
    pub fn CallWindowProcA(procedure: WNDPROC, window: HWND, message: UINT, wparam: WPARAM, lparam: LPARAM) -> LRESULT;
    #[link_name = "\u{1}d3d9win32_PostQuitMessage"]
    pub fn PostQuitMessage(code: ::core::ffi::c_int);
    #[link_name = "\u{1}d3d9win32_SetTimer"]
    pub fn SetTimer(window: HWND, id: UINT_PTR, milliseconds: UINT, procedure: TIMERPROC) -> UINT_PTR;
    #[link_name = "\u{1}d3d9win32_KillTimer"]
    pub fn KillTimer(window: HWND, id: UINT_PTR) -> BOOL;
    #[link_name = "\u{1}d3d9win32_MessageBoxA"]
    pub fn MessageBoxA(owner: HWND, text: LPCSTR, title: LPCSTR, flags: UINT) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_MessageBoxW"]
    pub fn MessageBoxW(owner: HWND, text: LPCWSTR, title: LPCWSTR, flags: UINT) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_GetKeyState"]
    pub fn GetKeyState(key: ::core::ffi::c_int) -> SHORT;
    #[link_name = "\u{1}d3d9win32_GetAsyncKeyState"]
    pub fn GetAsyncKeyState(key: ::core::ffi::c_int) -> SHORT;
    #[link_name = "\u{1}d3d9win32_GetKeyboardState"]
    pub fn GetKeyboardState(states: *mut BYTE) -> BOOL;
    #[link_name = "\u{1}d3d9win32_GetCursorPos"]
    pub fn GetCursorPos(position: *mut POINT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_SetCursorPos"]
    pub fn SetCursorPos(x: ::core::ffi::c_int, y: ::core::ffi::c_int) -> BOOL;
    #[link_name = "\u{1}d3d9win32_ClipCursor"]
    pub fn ClipCursor(area: *const RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_ShowCursor"]
    pub fn ShowCursor(show: BOOL) -> ::core::ffi::c_int;
    #[link_name = "\u{1}d3d9win32_SetCursor"]
    pub fn SetCursor(cursor: HCURSOR) -> HCURSOR;
    #[link_name = "\u{1}d3d9win32_GetCursor"]
    pub fn GetCursor() -> HCURSOR;
    #[link_name = "\u{1}d3d9win32_LoadCursorA"]
    pub fn LoadCursorA(instance: HINSTANCE, name: LPCSTR) -> HCURSOR;
    #[link_name = "\u{1}d3d9win32_LoadCursorW"]
    pub fn LoadCursorW(instance: HINSTANCE, name: LPCWSTR) -> HCURSOR;
    #[link_name = "\u{1}d3d9win32_LoadIconA"]
    pub fn LoadIconA(instance: HINSTANCE, name: LPCSTR) -> HICON;
    #[link_name = "\u{1}d3d9win32_LoadIconW"]
    pub fn LoadIconW(instance: HINSTANCE, name: LPCWSTR) -> HICON;
    #[link_name = "\u{1}d3d9win32_LoadImageA"]
    pub fn LoadImageA(
        instance: HINSTANCE,
        name: LPCSTR,
        type_: UINT,
        width: ::core::ffi::c_int,
        height: ::core::ffi::c_int,
        flags: UINT,
    ) -> HANDLE;
    #[link_name = "\u{1}d3d9win32_LoadImageW"]
    pub fn LoadImageW(
        instance: HINSTANCE,
        name: LPCWSTR,
        type_: UINT,
        width: ::core::ffi::c_int,
        height: ::core::ffi::c_int,
        flags: UINT,
    ) -> HANDLE;
    #[link_name = "\u{1}d3d9win32_SetCapture"]
    pub fn SetCapture(window: HWND) -> HWND;
    #[link_name = "\u{1}d3d9win32_GetCapture"]
    pub fn GetCapture() -> HWND;
    #[link_name = "\u{1}d3d9win32_ReleaseCapture"]
    pub fn ReleaseCapture() -> BOOL;
    #[link_name = "\u{1}d3d9win32_SetRect"]
    pub fn SetRect(
        area: *mut RECT,
        left: ::core::ffi::c_int,
        top: ::core::ffi::c_int,
        right: ::core::ffi::c_int,
        bottom: ::core::ffi::c_int,
    ) -> BOOL;
    #[link_name = "\u{1}d3d9win32_SetRectEmpty"]
    pub fn SetRectEmpty(area: *mut RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_CopyRect"]
    pub fn CopyRect(target: *mut RECT, source: *const RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_OffsetRect"]
    pub fn OffsetRect(area: *mut RECT, x: ::core::ffi::c_int, y: ::core::ffi::c_int) -> BOOL;
    #[link_name = "\u{1}d3d9win32_InflateRect"]
    pub fn InflateRect(area: *mut RECT, x: ::core::ffi::c_int, y: ::core::ffi::c_int) -> BOOL;
    #[link_name = "\u{1}d3d9win32_IntersectRect"]
    pub fn IntersectRect(target: *mut RECT, first: *const RECT, second: *const RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_UnionRect"]
    pub fn UnionRect(target: *mut RECT, first: *const RECT, second: *const RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_IsRectEmpty"]
    pub fn IsRectEmpty(area: *const RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_EqualRect"]
    pub fn EqualRect(first: *const RECT, second: *const RECT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_PtInRect"]
    pub fn PtInRect(area: *const RECT, point: POINT) -> BOOL;
    #[link_name = "\u{1}d3d9win32_D3D9StandardFormatA"]
    pub fn D3D9StandardFormatA(format: LPCSTR) -> LPCSTR;
    #[link_name = "\u{1}d3d9win32_D3D9StandardFormatW"]
    pub fn D3D9StandardFormatW(format: LPCWSTR) -> LPCWSTR;
    #[link_name = "\u{1}d3d9win32_D3D9StandardScanFormatA"]
    pub fn D3D9StandardScanFormatA(
        format: LPCSTR,
        take_target: D3D9TakeScanTarget,
        targets: *mut ::core::ffi::c_void,
    ) -> LPCSTR;
    #[link_name = "\u{1}d3d9win32_D3D9StandardScanFormatW"]
    pub fn D3D9StandardScanFormatW(
        format: LPCWSTR,
        take_target: D3D9TakeScanTarget,
        targets: *mut ::core::ffi::c_void,
    ) -> LPCWSTR;
    #[link_name = "\u{1}d3d9win32_D3D9BeginUtf8"]
    pub fn D3D9BeginUtf8() -> *mut ::core::ffi::c_void;
    #[link_name = "\u{1}d3d9win32_D3D9EndUtf8"]
    pub fn D3D9EndUtf8(locale: *mut ::core::ffi::c_void);
    #[link_name = "\u{1}d3d9win32_D3D9Arguments"]
    pub fn D3D9Arguments() -> LPSTR;
    #[link_name = "\u{1}d3d9win32_D3D9ResolvePath"]
    pub fn D3D9ResolvePath(path: LPCSTR, found: LPSTR, capacity: DWORD) -> BOOL;
    #[link_name = "\u{1}d3d9win32_D3D9OpenFileA"]
    pub fn D3D9OpenFileA(path: LPCSTR, mode: LPCSTR) -> *mut ::core::ffi::c_void;
    #[link_name = "\u{1}d3d9win32_D3D9OpenFileW"]
    pub fn D3D9OpenFileW(path: LPCWSTR, mode: LPCWSTR) -> *mut ::core::ffi::c_void;
    #[link_name = "\u{1}d3d9win32_timeGetTime"]
    pub fn timeGetTime() -> DWORD;
    #[link_name = "\u{1}d3d9win32_timeBeginPeriod"]
    pub fn timeBeginPeriod(milliseconds: UINT) -> MMRESULT;
    #[link_name = "\u{1}d3d9win32_timeEndPeriod"]
    pub fn timeEndPeriod(milliseconds: UINT) -> MMRESULT;
    #[link_name = "\u{1}d3d9win32_DXGetErrorStringA"]
    pub fn DXGetErrorStringA(code: HRESULT) -> LPCSTR;
    #[link_name = "\u{1}d3d9win32_DXGetErrorStringW"]
    pub fn DXGetErrorStringW(code: HRESULT) -> LPCWSTR;
    #[link_name = "\u{1}d3d9win32_DXTraceA"]
    pub fn DXTraceA(file: LPCSTR, line: DWORD, code: HRESULT, message: LPCSTR, show_box: BOOL) -> HRESULT;
    #[link_name = "\u{1}d3d9win32_DXTraceW"]
    pub fn DXTraceW(file: LPCSTR, line: DWORD, code: HRESULT, message: LPCWSTR, show_box: BOOL) -> HRESULT;
    #[link_name = "\u{1}d3d9win32_DirectInput8Create"]
    pub fn DirectInput8Create(
        instance: HINSTANCE,
        version: DWORD,
        id: REFIID,
        object: *mut *mut ::core::ffi::c_void,
        outer: *mut IUnknown,
    ) -> HRESULT;
}
