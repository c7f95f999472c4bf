// What Win32's functions give without a user. It also builds with MinGW, so Wine checks the values that it expects.
#include <windows.h>

#include <algorithm>
#include <fstream>
#include <stdio.h>
#include <string>
#include <tchar.h>
#include <thread>
#include <vector>

#define STRSAFE_NO_DEPRECATE
#include <strsafe.h>
#ifndef _WIN32
#include <dxerr.h>
#endif

static int failures;

#define CHECK(condition) \
    if (!(condition)) failures += printf("line %d: %s\n", __LINE__, #condition) > 0

static std::vector<UINT> heard;
static LRESULT answer_to_create;

static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    heard.push_back(message);
    if (message == WM_CREATE) {
        SetWindowLongPtr(window, GWLP_USERDATA, (LONG_PTR)((CREATESTRUCT *)lparam)->lpCreateParams);
        return answer_to_create;
    }
    return message == WM_USER ? wparam + lparam : DefWindowProc(window, message, wparam, lparam);
}

static bool has_heard(UINT message) {
    return std::count(heard.begin(), heard.end(), message) > 0;
}

static HWND make_window(DWORD style, void *parameter = NULL) {
    return CreateWindow(_T("CALLS"), _T("Calls"), style, 40, 50, 300, 200, NULL, NULL, GetModuleHandle(NULL), parameter);
}

static void drain() {
    for (MSG message; PeekMessage(&message, NULL, 0, 0, PM_REMOVE);) DispatchMessage(&message);
}

static void classes_and_windows() {
    WNDCLASS description = {};
    description.lpfnWndProc = procedure;
    description.cbWndExtra = 2 * sizeof(LONG_PTR);
    description.hInstance = GetModuleHandle(NULL);
    description.lpszClassName = _T("Calls");
    description.hbrBackground = CreateSolidBrush(RGB(0, 0, 0));
    description.hCursor = (HCURSOR)LoadImage(NULL, IDC_CROSS, IMAGE_CURSOR, 0, 0, LR_SHARED | LR_DEFAULTSIZE);
    CHECK(description.hbrBackground && description.hCursor == LoadCursor(NULL, IDC_CROSS));
    CHECK(!make_window(WS_POPUP));
    CHECK(RegisterClass(&description));
    CHECK(!RegisterClass(&description) && GetLastError() == ERROR_CLASS_ALREADY_EXISTS);

    HWND window = make_window(WS_POPUP, &description);
    CHECK(has_heard(WM_SIZE) && !has_heard(WM_ACTIVATE) && !IsWindowVisible(window));
    CHECK(GetWindowLongPtr(window, GWLP_USERDATA) == (LONG_PTR)&description);
    CHECK(SetWindowLongPtr(window, sizeof(LONG_PTR), (LONG_PTR)&window) == 0);
    CHECK(GetWindowLongPtr(window, sizeof(LONG_PTR)) == (LONG_PTR)&window && GetWindowLongPtr(window, 0) == 0);
    CHECK(!GetWindowLongPtr(window, 64) && GetLastError() == ERROR_INVALID_INDEX);
    CHECK(SendMessage(window, WM_USER, 2, 3) == 5);

    WCHAR title[4];
    CHECK(SetWindowTextA(window, "Longer") && GetWindowTextW(window, title, 4) == 3 && !wcscmp(title, L"Lon"));

    CHECK(FindWindowA("calls", NULL) == window && FindWindowW(NULL, L"longer") == window && !FindWindowA("absent", NULL));

    RECT area;
    CHECK(SystemParametersInfo(SPI_GETWORKAREA, 0, &area, 0) && area.bottom == 720);
    POINT corner = {1, 2};
    CHECK(MoveWindow(window, 10, 20, 120, 90, FALSE) && GetClientRect(window, &area) && area.right == 120);
    CHECK(ClientToScreen(window, &corner) && corner.x == 11 && corner.y == 22);
    CHECK(GetWindowRect(GetDesktopWindow(), &area) && area.right == GetSystemMetrics(SM_CXSCREEN) && area.right == 1280);

    CHECK(!UnregisterClass(_T("Calls"), description.hInstance) && GetLastError() == ERROR_CLASS_HAS_WINDOWS);
    CHECK(DestroyWindow(window) && !IsWindow(window) && heard.back() == WM_NCDESTROY);
    CHECK(!DestroyWindow(window) && !GetClientRect(window, &area) && GetLastError() == ERROR_INVALID_WINDOW_HANDLE);

    answer_to_create = -1;
    heard.clear();
    CHECK(!make_window(WS_POPUP) && heard.back() == WM_NCDESTROY);
    answer_to_create = 0;
}

static int timer_calls;

static void CALLBACK on_timer(HWND, UINT, UINT_PTR, DWORD) {
    timer_calls++;
}

static void the_queue() {
    HWND window = make_window(WS_POPUP | WS_VISIBLE);
    Sleep(300);
    drain();

    // Each is made before the one that it comes after.
    MSG message;
    SetTimer(window, 7, 10, NULL);
    Sleep(30);
    InvalidateRect(window, NULL, FALSE);
    PostQuitMessage(3);
    PostMessage(window, WM_USER + 1, 0, 0);
    PostMessage(window, WM_USER + 2, 0, 0);
    CHECK(PeekMessage(&message, NULL, WM_USER + 2, WM_USER + 2, PM_REMOVE) && message.message == WM_USER + 2);
    CHECK(PeekMessage(&message, NULL, 0, 0, PM_NOREMOVE) && message.message == WM_USER + 1);
    CHECK(GetMessage(&message, NULL, 0, 0) > 0 && message.message == WM_USER + 1);
    CHECK(GetMessage(&message, NULL, 0, 0) == 0 && message.wParam == 3);
    CHECK(GetMessage(&message, NULL, 0, 0) > 0 && message.message == WM_PAINT);
    CHECK(GetMessage(&message, NULL, 0, 0) > 0 && message.message == WM_PAINT);
    ValidateRect(window, NULL);
    CHECK(GetMessage(&message, NULL, 0, 0) > 0 && message.message == WM_TIMER && message.wParam == 7);
    CHECK(KillTimer(window, 7) && !KillTimer(window, 7));

    UINT_PTR timer = SetTimer(NULL, 0, 10, on_timer);
    while (timer_calls < 2 && GetMessage(&message, NULL, 0, 0) > 0) DispatchMessage(&message);
    CHECK(KillTimer(NULL, timer) && timer_calls == 2);

    std::thread poster([=] {
        Sleep(50);
        PostMessage(window, WM_APP, 0, 0);
    });
    CHECK(GetMessage(&message, window, WM_APP, WM_APP) > 0);
    poster.join();

    PostMessage(window, WM_APP, 0, 0);
    SendMessage(window, WM_CLOSE, 0, 0);
    CHECK(!IsWindow(window) && !PeekMessage(&message, NULL, WM_APP, WM_APP, PM_REMOVE));
    CHECK(GetMessage(&message, window, 0, 0) == -1);
    CHECK(ShowCursor(FALSE) == -1 && ShowCursor(TRUE) == 0);
}

static void putting_the_pointer_where_it_is_makes_no_message() {
    HWND window = make_window(WS_POPUP | WS_VISIBLE);
    MSG message;
    POINT position;
    SetCursorPos(100, 100);
    CHECK(GetMessage(&message, window, WM_MOUSEMOVE, WM_MOUSEMOVE) > 0 && message.lParam == MAKELPARAM(60, 50));
    CHECK(GetCursorPos(&position) && position.x == 100 && position.y == 100);
#ifndef _WIN32 // Wine repeats the move.
    SetCursorPos(100, 100);
    Sleep(30);
    CHECK(!PeekMessage(&message, window, WM_MOUSEMOVE, WM_MOUSEMOVE, PM_REMOVE));
#endif
    DestroyWindow(window);
}

static void strings() {
    char narrow[8];
    WCHAR wide[32];
    CHECK(wsprintfW(wide, L"%s %S %ld %c", L"wide", "thin", (LONG)-5, L'x') == 14 && !wcscmp(wide, L"wide thin -5 x"));
    CHECK(swprintf_s(wide, L"%s %.1f", L"\u00e9", 1.5f) == 5 && !wcscmp(wide, L"\u00e9 1.5"));
    CHECK(sprintf_s(narrow, "%I64x", 0xabcdefull) == 6 && !strcmp(narrow, "abcdef"));
    CHECK(_snprintf_s(narrow, 8, _TRUNCATE, "%d", 123456789) == -1 && !strcmp(narrow, "1234567"));
    CHECK(strcpy_s(narrow, "abc") == 0 && strcat_s(narrow, "defg") == 0 && !strcmp(narrow, "abcdefg"));
    CHECK(strncpy_s(narrow, 8, "0123456789", _TRUNCATE) == STRUNCATE && !strcmp(narrow, "0123456"));
    CHECK(StringCchCopyA(narrow, 4, "abcdef") == STRSAFE_E_INSUFFICIENT_BUFFER && !strcmp(narrow, "abc"));
    CHECK(StringCchPrintfW(wide, 4, L"%d", 123456) == STRSAFE_E_INSUFFICIENT_BUFFER && !wcscmp(wide, L"123"));
    CHECK(StringCchCatW(wide, 32, L"!") == S_OK && lstrlenW(wide) == 4);
    CHECK(_itoa_s(-255, narrow, 8, 10) == 0 && !strcmp(narrow, "-255") && !lstrcmpiA("Ab", "aB"));

    CHECK(MultiByteToWideChar(CP_UTF8, 0, "\xc3\xa9t\xc3\xa9", -1, NULL, 0) == 4);
    CHECK(MultiByteToWideChar(CP_UTF8, 0, "\xc3\xa9t\xc3\xa9", -1, wide, 32) == 4 && !wcscmp(wide, L"\u00e9t\u00e9"));
    CHECK(WideCharToMultiByte(CP_UTF8, 0, wide, 2, narrow, 8, NULL, NULL) == 3 && !strncmp(narrow, "\xc3\xa9t", 3));
    CHECK(!WideCharToMultiByte(CP_UTF8, 0, wide, -1, narrow, 2, NULL, NULL) && GetLastError() == ERROR_INSUFFICIENT_BUFFER);
    CHECK(!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, "\xff", 1, wide, 32));

    CHECK(strcpy_s(narrow, "aBc") == 0 && !strcmp(_strrev(_strupr(narrow)), "CBA") && !strcmp(_strlwr(narrow), "cba"));

    size_t length;
    CHECK(mbstowcs_s(&length, wide, 32, "abcdef", 3) == 0 && length == 4 && !wcscmp(wide, L"abc"));
    CHECK(wcstombs_s(&length, NULL, 0, L"abcdef", 0) == 0 && length == 7);
    CHECK(wcstombs_s(&length, narrow, 8, L"abcdef", _TRUNCATE) == 0 && length == 7 && !strcmp(narrow, "abcdef"));
    CHECK(memcpy_s(narrow, 8, "xy", 2) == 0 && !strcmp(narrow, "xycdef"));

    LONG numbers[2] = {0, 9};
    double fraction;
    char letter;
    CHECK(sscanf_s("map=3, 0.5 x", "%[^=]=%ld, %lf %c", narrow, 8, numbers, &fraction, &letter, 1) == 4);
    CHECK(!strcmp(narrow, "map") && numbers[0] == 3 && numbers[1] == 9 && fraction == 0.5 && letter == 'x');
    CHECK(swscanf_s(L"skip word 7", L"%*s %s %d", wide, 32, numbers) == 2 && !wcscmp(wide, L"word") && numbers[0] == 7);
}

static void files() {
    FILE *file = NULL;
    char word[8];
    int number;
    CHECK(fopen_s(&file, "Saved.txt", "w") == 0 && fprintf_s(file, "%S %d", L"lives", 3) == 7 && fclose(file) == 0);
    CHECK(_wfopen_s(&file, L".\\SAVED.TXT", L"r") == 0 && fscanf_s(file, "%s %d", word, 8, &number) == 2);
    CHECK(!strcmp(word, "lives") && number == 3 && fclose(file) == 0);
    CHECK(fopen_s(&file, "absent\\file", "r") == ENOENT);
    CHECK((file = fopen(".\\saved.txt", "a")) && fputs("1", file) >= 0 && fclose(file) == 0);
    CHECK(std::ifstream(".\\SAVED.txt").ignore(6) >> number && number == 31);
    CHECK(GetFileAttributes(_T("saved.TXT")) == FILE_ATTRIBUTE_ARCHIVE);
    CHECK(GetFileAttributes(_T("absent")) == INVALID_FILE_ATTRIBUTES && GetLastError() == ERROR_FILE_NOT_FOUND);

    TCHAR path[MAX_PATH];
    CHECK(GetModuleFileName(NULL, path, 4) == 4 && GetLastError() == ERROR_INSUFFICIENT_BUFFER);
    CHECK(GetModuleFileName(NULL, path, MAX_PATH) && GetFileAttributes(path) == FILE_ATTRIBUTE_ARCHIVE);
    *_tcsrchr(path, '\\') = 0;
    CHECK(GetFileAttributes(path) == FILE_ATTRIBUTE_DIRECTORY);

    char folder[16];
    char extension[4];
    CHECK(_splitpath_s("C:a.b\\c/tiger.2.x", NULL, 0, folder, 16, word, 8, extension, 4) == 0);
    CHECK(!strcmp(folder, "a.b\\c/") && !strcmp(word, "tiger.2") && !strcmp(extension, ".x"));
}

static void numbers() {
    RECT first = {0, 0, 10, 10};
    RECT second = {5, 5, 20, 20};
    RECT result;
    POINT edge = {10, 5};
    CHECK(IntersectRect(&result, &first, &second) && result.left == 5 && result.right == 10);
    CHECK(UnionRect(&result, &first, &second) && result.left == 0 && result.bottom == 20);
    CHECK(!PtInRect(&first, edge) && InflateRect(&first, 1, 0) && PtInRect(&first, edge));
    CHECK(OffsetRect(&second, 50, 0) && !IntersectRect(&result, &first, &second) && IsRectEmpty(&result));
    CHECK(MulDiv(10, 96, 72) == 13 && MulDiv(-5, 1, 2) == -3 && MulDiv(5, 1, -2) == -3 && MulDiv(1, 1, 0) == -1);

    LARGE_INTEGER frequency;
    LARGE_INTEGER before;
    LARGE_INTEGER after;
    DWORD start = timeGetTime();
    QueryPerformanceFrequency(&frequency);
    QueryPerformanceCounter(&before);
    Sleep(30);
    QueryPerformanceCounter(&after);
    CHECK(timeGetTime() - start >= 29 && (after.QuadPart - before.QuadPart) * 1000 / frequency.QuadPart >= 29);

#ifndef _WIN32 // MinGW has no dxerr.h, and its C++ headers switch min and max off.
    CHECK(!_tcscmp(DXGetErrorString(E_FAIL), _T("E_FAIL")) && DXTRACE_ERR(_T("Traced"), E_FAIL) == E_FAIL);
    WCHAR old_form[8];
    CHECK(swprintf(old_form, L"%s%d", L"a", 1) == 2 && !wcscmp(old_form, L"a1"));
    using namespace std;
    CHECK(min(1, 0.5f) == 0.5f && max(2, 3) == 3);
#endif
}

int WINAPI _tWinMain(HINSTANCE, HINSTANCE, LPTSTR arguments, int) {
    CHECK(!_tcscmp(arguments, _T("-level \"two words\"")));
    classes_and_windows();
    the_queue();
    putting_the_pointer_where_it_is_makes_no_message();
    strings();
    files();
    numbers();
    return failures;
}
