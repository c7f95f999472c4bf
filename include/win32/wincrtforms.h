/* The string functions, which wincrt.h includes once as narrow and once as wide. They are C because Rust cannot take a
 * variable number of arguments. Where Microsoft's would end the program over a small buffer, these empty it and fail.
 */
#define D3D9_LENGTH D3D9_FORM(strlen, wcslen)
#define D3D9_COPY D3D9_FORM(D3D9CopyA, D3D9CopyW)
#define D3D9_PRINT D3D9_FORM(D3D9PrintA, D3D9PrintW)
#define D3D9_PART D3D9_FORM(D3D9CopyPartA, D3D9CopyPartW)
#define D3D9_SCAN D3D9_FORM(D3D9ScanA, D3D9ScanW)

/* The body of a function whose last named argument is `format`, and which passes `arguments` on in `call`. */
#define D3D9_VARIADIC(call) \
    { \
        va_list arguments; \
        int result; \
        va_start(arguments, format); \
        result = call; \
        va_end(arguments); \
        return result; \
    }

/* Copies at most `count` characters, as many as fit, and ends them with a NUL. It tells whether all did fit. */
static __inline__ int D3D9_COPY(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *source, size_t count) {
    size_t length = 0;
    for (; length < count && source[length] && length + 1 < capacity; length++) target[length] = source[length];
    if (capacity) {
        int has_fitted = length == count || !source[length];
        target[length] = 0;
        return has_fitted;
    }
    return 0;
}

/* Prints as much as fits, and ends it with a NUL. It gives the length, or -1 if that is not the whole. */
static __inline__ int D3D9_PRINT(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *format, va_list arguments) {
    void *locale;
    int length;
    if (!target || !capacity || !format) return -1;
    locale = D3D9BeginUtf8();
    length = D3D9_FORM(vsnprintf, vswprintf)(target, capacity, D3D9_FORM(D3D9StandardFormatA, D3D9StandardFormatW)(format), arguments);
    D3D9EndUtf8(locale);
    if (length >= 0 && (size_t)length < capacity) return length;
    if (capacity < D3D9_UNBOUNDED) target[capacity - 1] = 0;
    return -1;
}

static __inline__ errno_t D3D9_FORM(strncpy_s, wcsncpy_s)(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *source, size_t count) {
    if (!target || !capacity) return EINVAL;
    if (source && D3D9_COPY(target, capacity, source, count)) return 0;
    if (source && count == _TRUNCATE) return STRUNCATE;
    target[0] = 0;
    return source ? ERANGE : EINVAL;
}

static __inline__ errno_t D3D9_FORM(strncat_s, wcsncat_s)(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *source, size_t count) {
    size_t length = 0;
    errno_t error;
    if (!target || !capacity) return EINVAL;
    while (length < capacity && target[length]) length++;
    error = D3D9_FORM(strncpy_s, wcsncpy_s)(target + length, capacity - length, source, count);
    if (error && error != STRUNCATE) target[0] = 0;
    return error;
}

static __inline__ errno_t D3D9_FORM(strcpy_s, wcscpy_s)(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *source) {
    return D3D9_FORM(strncpy_s, wcsncpy_s)(target, capacity, source, capacity);
}

static __inline__ errno_t D3D9_FORM(strcat_s, wcscat_s)(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *source) {
    return D3D9_FORM(strncat_s, wcsncat_s)(target, capacity, source, capacity);
}

static __inline__ int D3D9_FORM(vsprintf_s, vswprintf_s)(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *format, va_list arguments) {
    int length = D3D9_PRINT(target, capacity, format, arguments);
    if (length < 0 && target && capacity) target[0] = 0;
    return length;
}

static __inline__ int D3D9_FORM(_vsnprintf_s, _vsnwprintf_s)(D3D9_CHAR *target, size_t capacity, size_t count, const D3D9_CHAR *format, va_list arguments) {
    if (count == _TRUNCATE) return D3D9_PRINT(target, capacity, format, arguments);
    if (count < capacity) return D3D9_PRINT(target, count + 1, format, arguments);
    return D3D9_FORM(vsprintf_s, vswprintf_s)(target, capacity, format, arguments);
}

static __inline__ int D3D9_FORM(_vsnprintf, _vsnwprintf)(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *format, va_list arguments) {
    return D3D9_PRINT(target, capacity, format, arguments);
}

static __inline__ int D3D9_FORM(_vsprintf, _vswprintf)(D3D9_CHAR *target, const D3D9_CHAR *format, va_list arguments) {
    return D3D9_PRINT(target, D3D9Unbounded(), format, arguments);
}

static __inline__ int D3D9_FORM(wvsprintfA, wvsprintfW)(D3D9_CHAR *target, const D3D9_CHAR *format, va_list arguments) {
    return D3D9_FORM(_vsprintf, _vswprintf)(target, format, arguments);
}

static __inline__ int D3D9_FORM(sprintf_s, swprintf_s)(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_FORM(vsprintf_s, vswprintf_s)(target, capacity, format, arguments))

static __inline__ int D3D9_FORM(_snprintf_s, _snwprintf_s)(D3D9_CHAR *target, size_t capacity, size_t count, const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_FORM(_vsnprintf_s, _vsnwprintf_s)(target, capacity, count, format, arguments))

static __inline__ int D3D9_FORM(_snprintf, _snwprintf)(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_PRINT(target, capacity, format, arguments))

static __inline__ int D3D9_FORM(_sprintf, _swprintf)(D3D9_CHAR *target, const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_FORM(_vsprintf, _vswprintf)(target, format, arguments))

static __inline__ int D3D9_FORM(wsprintfA, wsprintfW)(D3D9_CHAR *target, const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_FORM(_vsprintf, _vswprintf)(target, format, arguments))

static __inline__ int D3D9_FORM(vfprintf_s, vfwprintf_s)(FILE *file, const D3D9_CHAR *format, va_list arguments) {
    if (!file || !format) return -1;
    return D3D9_FORM(vfprintf, vfwprintf)(file, D3D9_FORM(D3D9StandardFormatA, D3D9StandardFormatW)(format), arguments);
}

static __inline__ int D3D9_FORM(fprintf_s, fwprintf_s)(FILE *file, const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_FORM(vfprintf_s, vfwprintf_s)(file, format, arguments))

static __inline__ int D3D9_FORM(printf_s, wprintf_s)(const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_FORM(vfprintf_s, vfwprintf_s)(stdout, format, arguments))

/* Reads from the text if there is one, or else from the file. */
static __inline__ int D3D9_SCAN(const D3D9_CHAR *text, FILE *file, const D3D9_CHAR *format, va_list arguments) {
    D3D9ScanTargets targets;
    memset(&targets, 0, sizeof targets);
    __builtin_va_copy(targets.arguments, arguments);
    format = D3D9_FORM(D3D9StandardScanFormatA, D3D9StandardScanFormatW)(format, D3D9TakeTarget, &targets);
    va_end(targets.arguments);
    if (format && text) return D3D9_FORM(sscanf, swscanf)(text, format, D3D9_ALL_TARGETS(targets.pointers));
    if (format && file) return D3D9_FORM(fscanf, fwscanf)(file, format, D3D9_ALL_TARGETS(targets.pointers));
    return EOF;
}

static __inline__ int D3D9_FORM(sscanf_s, swscanf_s)(const D3D9_CHAR *text, const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_SCAN(text, NULL, format, arguments))

static __inline__ int D3D9_FORM(fscanf_s, fwscanf_s)(FILE *file, const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_SCAN(NULL, file, format, arguments))

/* Converts from the other width. `length` gets the result's, with its NUL, and with no target that is all. */
static __inline__ errno_t D3D9_FORM(wcstombs_s, mbstowcs_s)(size_t *length, D3D9_CHAR *target, size_t capacity, const D3D9_FORM(wchar_t, char) *source, size_t count) {
    void *locale;
    size_t needed;
    size_t written = 0;
    if (length) *length = 0;
    if (!source || !target != !capacity) return EINVAL;
    locale = D3D9BeginUtf8();
    needed = D3D9_FORM(wcstombs, mbstowcs)(NULL, source, 0);
    if (target && needed != (size_t)-1) {
        needed = __min(needed, count);
        written = D3D9_FORM(wcstombs, mbstowcs)(target, source, __min(needed, capacity - 1));
    }
    D3D9EndUtf8(locale);
    if (target && needed >= capacity && count != _TRUNCATE) written = 0;
    if (target) target[written] = 0;
    if (needed == (size_t)-1) return EILSEQ;
    if (length) *length = (target ? written : needed) + 1;
    if (!target || needed < capacity) return 0;
    return count == _TRUNCATE ? STRUNCATE : ERANGE;
}

static __inline__ errno_t D3D9_FORM(_itoa_s, _itow_s)(int value, D3D9_CHAR *target, size_t capacity, int radix) {
    D3D9_CHAR digits[34];
    D3D9_CHAR *first = digits + 33;
    int is_negative = radix == 10 && value < 0;
    unsigned rest = is_negative ? 0u - (unsigned)value : (unsigned)value;
    if (radix < 2 || radix > 36) return EINVAL;
    *first = 0;
    do *--first = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (unsigned)radix];
    while (rest /= (unsigned)radix);
    if (is_negative) *--first = '-';
    return D3D9_FORM(strcpy_s, wcscpy_s)(target, capacity, first);
}

static __inline__ D3D9_CHAR *D3D9_FORM(_itoa, _itow)(int value, D3D9_CHAR *target, int radix) {
    D3D9_FORM(_itoa_s, _itow_s)(value, target, 34, radix);
    return target;
}

static __inline__ D3D9_CHAR *D3D9_FORM(_strupr, _wcsupr)(D3D9_CHAR *text) {
    D3D9_CHAR *letter;
    for (letter = text; *letter; letter++) *letter = (D3D9_CHAR)D3D9_FORM(toupper, towupper)(D3D9_FORM((BYTE), (wint_t))*letter);
    return text;
}

static __inline__ D3D9_CHAR *D3D9_FORM(_strlwr, _wcslwr)(D3D9_CHAR *text) {
    D3D9_CHAR *letter;
    for (letter = text; *letter; letter++) *letter = (D3D9_CHAR)D3D9_FORM(tolower, towlower)(D3D9_FORM((BYTE), (wint_t))*letter);
    return text;
}

static __inline__ D3D9_CHAR *D3D9_FORM(_strrev, _wcsrev)(D3D9_CHAR *text) {
    size_t length = D3D9_LENGTH(text);
    size_t at;
    for (at = 0; at < length / 2; at++) {
        D3D9_CHAR letter = text[at];
        text[at] = text[length - 1 - at];
        text[length - 1 - at] = letter;
    }
    return text;
}

static __inline__ FILE *D3D9_FORM(_fopen, _wfopen)(const D3D9_CHAR *path, const D3D9_CHAR *mode) {
    return (FILE *)D3D9_FORM(D3D9OpenFileA, D3D9OpenFileW)(path, mode);
}

static __inline__ errno_t D3D9_FORM(fopen_s, _wfopen_s)(FILE **file, const D3D9_CHAR *path, const D3D9_CHAR *mode) {
    if (!file || !path || !mode) return EINVAL;
    *file = D3D9_FORM(_fopen, _wfopen)(path, mode);
    return *file ? 0 : errno;
}

/* Copies the part of a path from `start` to `end`, if it is wanted. */
static __inline__ int D3D9_PART(D3D9_CHAR *target, size_t capacity, const D3D9_CHAR *start, const D3D9_CHAR *end) {
    return !target || !D3D9_FORM(strncpy_s, wcsncpy_s)(target, capacity, start, (size_t)(end - start));
}

static __inline__ errno_t D3D9_FORM(_splitpath_s, _wsplitpath_s)(const D3D9_CHAR *path, D3D9_CHAR *drive, size_t drive_capacity,
        D3D9_CHAR *folder, size_t folder_capacity, D3D9_CHAR *name, size_t name_capacity, D3D9_CHAR *extension, size_t extension_capacity) {
    const D3D9_CHAR *folder_start;
    const D3D9_CHAR *name_start;
    const D3D9_CHAR *dot;
    const D3D9_CHAR *end;
    if (!path) return EINVAL;
    name_start = folder_start = path[0] && path[1] == ':' ? path + 2 : path;
    for (end = folder_start; *end; end++) {
        if (*end == '/' || *end == '\\') name_start = end + 1;
    }
    dot = D3D9_FORM(strrchr, wcsrchr)(name_start, '.');
    if (!dot) dot = end;
    return D3D9_PART(drive, drive_capacity, path, folder_start) && D3D9_PART(folder, folder_capacity, folder_start, name_start) &&
           D3D9_PART(name, name_capacity, name_start, dot) && D3D9_PART(extension, extension_capacity, dot, end) ? 0 : ERANGE;
}

static __inline__ void D3D9_FORM(_splitpath, _wsplitpath)(const D3D9_CHAR *path, D3D9_CHAR *drive, D3D9_CHAR *folder, D3D9_CHAR *name, D3D9_CHAR *extension) {
    D3D9_FORM(_splitpath_s, _wsplitpath_s)(path, drive, _MAX_DRIVE, folder, _MAX_DIR, name, _MAX_FNAME, extension, _MAX_EXT);
}

static __inline__ int D3D9_FORM(lstrlenA, lstrlenW)(const D3D9_CHAR *text) {
    return text ? (int)D3D9_LENGTH(text) : 0;
}

static __inline__ D3D9_CHAR *D3D9_FORM(lstrcpyA, lstrcpyW)(D3D9_CHAR *target, const D3D9_CHAR *source) {
    return D3D9_FORM(strcpy, wcscpy)(target, source);
}

static __inline__ D3D9_CHAR *D3D9_FORM(lstrcpynA, lstrcpynW)(D3D9_CHAR *target, const D3D9_CHAR *source, int capacity) {
    D3D9_COPY(target, (size_t)capacity, source, (size_t)capacity);
    return target;
}

static __inline__ D3D9_CHAR *D3D9_FORM(lstrcatA, lstrcatW)(D3D9_CHAR *target, const D3D9_CHAR *source) {
    return D3D9_FORM(strcat, wcscat)(target, source);
}

static __inline__ int D3D9_FORM(lstrcmpA, lstrcmpW)(const D3D9_CHAR *first, const D3D9_CHAR *second) {
    return D3D9_FORM(strcmp, wcscmp)(first, second);
}

static __inline__ int D3D9_FORM(lstrcmpiA, lstrcmpiW)(const D3D9_CHAR *first, const D3D9_CHAR *second) {
    while (*first && towlower((wint_t)*first) == towlower((wint_t)*second)) first++, second++;
    return (int)towlower((wint_t)*first) - (int)towlower((wint_t)*second);
}

/* C++ may leave out the capacity of an array. */
#ifdef __cplusplus
extern "C++" {
template <size_t N> errno_t D3D9_FORM(strcpy_s, wcscpy_s)(D3D9_CHAR (&target)[N], const D3D9_CHAR *source) {
    return D3D9_FORM(strcpy_s, wcscpy_s)(target, N, source);
}

template <size_t N> errno_t D3D9_FORM(strcat_s, wcscat_s)(D3D9_CHAR (&target)[N], const D3D9_CHAR *source) {
    return D3D9_FORM(strcat_s, wcscat_s)(target, N, source);
}

template <size_t N> errno_t D3D9_FORM(strncpy_s, wcsncpy_s)(D3D9_CHAR (&target)[N], const D3D9_CHAR *source, size_t count) {
    return D3D9_FORM(strncpy_s, wcsncpy_s)(target, N, source, count);
}

template <size_t N> errno_t D3D9_FORM(strncat_s, wcsncat_s)(D3D9_CHAR (&target)[N], const D3D9_CHAR *source, size_t count) {
    return D3D9_FORM(strncat_s, wcsncat_s)(target, N, source, count);
}

template <size_t N> errno_t D3D9_FORM(_itoa_s, _itow_s)(int value, D3D9_CHAR (&target)[N], int radix) {
    return D3D9_FORM(_itoa_s, _itow_s)(value, target, N, radix);
}

template <size_t N> errno_t D3D9_FORM(wcstombs_s, mbstowcs_s)(size_t *length, D3D9_CHAR (&target)[N], const D3D9_FORM(wchar_t, char) *source, size_t count) {
    return D3D9_FORM(wcstombs_s, mbstowcs_s)(length, target, N, source, count);
}

template <size_t N> int D3D9_FORM(vsprintf_s, vswprintf_s)(D3D9_CHAR (&target)[N], const D3D9_CHAR *format, va_list arguments) {
    return D3D9_FORM(vsprintf_s, vswprintf_s)(target, N, format, arguments);
}

template <size_t N> int D3D9_FORM(_vsnprintf_s, _vsnwprintf_s)(D3D9_CHAR (&target)[N], size_t count, const D3D9_CHAR *format, va_list arguments) {
    return D3D9_FORM(_vsnprintf_s, _vsnwprintf_s)(target, N, count, format, arguments);
}

template <size_t N> int D3D9_FORM(sprintf_s, swprintf_s)(D3D9_CHAR (&target)[N], const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_FORM(vsprintf_s, vswprintf_s)(target, N, format, arguments))

template <size_t N> int D3D9_FORM(_snprintf_s, _snwprintf_s)(D3D9_CHAR (&target)[N], size_t count, const D3D9_CHAR *format, ...)
    D3D9_VARIADIC(D3D9_FORM(_vsnprintf_s, _vsnwprintf_s)(target, N, count, format, arguments))
}
#endif
