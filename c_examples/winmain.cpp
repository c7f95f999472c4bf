// A Direct3D 9 program as they were written for Windows: WinMain, a window procedure, a message loop and D3DX.
// It builds unchanged with Visual Studio, with MinGW, and anywhere else against d3d9_wgpu::win32.
//
// Drag or use the arrow keys to turn the ring, and the wheel to come closer. Space changes its colour, Escape ends it.
#include <windows.h>
#include <windowsx.h>

#include <d3dx9.h>
#include <tchar.h>

static IDirect3DDevice9 *device;
static D3DPRESENT_PARAMETERS presentation;
static ID3DXMesh *ring;
static ID3DXFont *font;

static float yaw = 0.6f;
static float pitch = 0.5f;
static float distance = 4.0f;
static bool is_golden = true;
static POINT last_mouse;

static bool CreateScene(HWND window) {
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    if (!direct3d) return false;

    presentation.Windowed = TRUE;
    presentation.SwapEffect = D3DSWAPEFFECT_DISCARD;
    presentation.EnableAutoDepthStencil = TRUE;
    presentation.AutoDepthStencilFormat = D3DFMT_D16;
    HRESULT result = direct3d->CreateDevice(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, window,
                                            D3DCREATE_HARDWARE_VERTEXPROCESSING, &presentation, &device);
    direct3d->Release();

    return SUCCEEDED(result) && SUCCEEDED(D3DXCreateTorus(device, 0.35f, 1.0f, 24, 48, &ring, NULL)) &&
           SUCCEEDED(D3DXCreateFont(device, 20, 0, FW_BOLD, 1, FALSE, DEFAULT_CHARSET, OUT_DEFAULT_PRECIS,
                                    DEFAULT_QUALITY, DEFAULT_PITCH, _T("Arial"), &font));
}

static void ReleaseScene() {
    if (font) font->Release();
    if (ring) ring->Release();
    if (device) device->Release();
}

static void ResetDevice(UINT width, UINT height) {
    presentation.BackBufferWidth = width;
    presentation.BackBufferHeight = height;
    font->OnLostDevice();
    if (SUCCEEDED(device->Reset(&presentation))) font->OnResetDevice();
}

static void SetCamera() {
    D3DXMATRIX world;
    D3DXMatrixRotationYawPitchRoll(&world, yaw, pitch, 0);
    device->SetTransform(D3DTS_WORLD, &world);

    D3DXMATRIX view;
    D3DXMatrixTranslation(&view, 0, 0, distance);
    device->SetTransform(D3DTS_VIEW, &view);

    D3DXMATRIX projection;
    float aspect = (float)presentation.BackBufferWidth / presentation.BackBufferHeight;
    D3DXMatrixPerspectiveFovLH(&projection, D3DX_PI / 4, aspect, 0.5f, 20);
    device->SetTransform(D3DTS_PROJECTION, &projection);
}

static void SetLighting() {
    D3DLIGHT9 light;
    ZeroMemory(&light, sizeof light);
    light.Type = D3DLIGHT_DIRECTIONAL;
    light.Diffuse = light.Specular = D3DXCOLOR(1, 1, 1, 1);
    light.Direction = D3DXVECTOR3(0.5f, -0.6f, 0.6f);
    device->SetLight(0, &light);
    device->LightEnable(0, TRUE);

    D3DMATERIAL9 material;
    ZeroMemory(&material, sizeof material);
    material.Diffuse = material.Ambient = is_golden ? D3DXCOLOR(1, 0.7f, 0.2f, 1) : D3DXCOLOR(0.3f, 0.9f, 0.5f, 1);
    material.Specular = D3DXCOLOR(1, 1, 1, 1);
    material.Power = 30;
    device->SetMaterial(&material);
    device->SetRenderState(D3DRS_AMBIENT, 0x404040);
    device->SetRenderState(D3DRS_SPECULARENABLE, TRUE);
}

static void Render() {
    device->Clear(0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, D3DCOLOR_XRGB(16, 32, 64), 1, 0);
    device->BeginScene();
    SetCamera();
    SetLighting();
    ring->DrawSubset(0);

    TCHAR text[64];
    wsprintf(text, _T("%u x %u"), presentation.BackBufferWidth, presentation.BackBufferHeight);
    RECT corner = {8, 8, 0, 0};
    font->DrawText(NULL, text, -1, &corner, DT_NOCLIP, D3DCOLOR_XRGB(255, 255, 255));

    device->EndScene();
    device->Present(NULL, NULL, NULL, NULL);
    if (device->TestCooperativeLevel() == D3DERR_DEVICENOTRESET) {
        ResetDevice(presentation.BackBufferWidth, presentation.BackBufferHeight);
    }
}

static void Steer(float seconds) {
    if (GetKeyState(VK_LEFT) < 0) yaw += 2 * seconds;
    if (GetKeyState(VK_RIGHT) < 0) yaw -= 2 * seconds;
    if (GetKeyState(VK_UP) < 0) pitch += 2 * seconds;
    if (GetKeyState(VK_DOWN) < 0) pitch -= 2 * seconds;
}

static LRESULT CALLBACK WindowProcedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    switch (message) {
    case WM_SIZE:
        if (font && wparam != SIZE_MINIMIZED) ResetDevice(LOWORD(lparam), HIWORD(lparam));
        return 0;
    case WM_KEYDOWN:
        if (wparam == VK_ESCAPE) DestroyWindow(window);
        return 0;
    case WM_CHAR:
        if (wparam == ' ') is_golden = !is_golden;
        return 0;
    case WM_LBUTTONDOWN:
        SetCapture(window);
        return 0;
    case WM_LBUTTONUP:
        ReleaseCapture();
        return 0;
    case WM_MOUSEMOVE:
        if (wparam & MK_LBUTTON) {
            yaw -= (GET_X_LPARAM(lparam) - last_mouse.x) / 100.0f;
            pitch -= (GET_Y_LPARAM(lparam) - last_mouse.y) / 100.0f;
        }
        last_mouse.x = GET_X_LPARAM(lparam);
        last_mouse.y = GET_Y_LPARAM(lparam);
        return 0;
    case WM_MOUSEWHEEL:
        distance -= 0.25f * GET_WHEEL_DELTA_WPARAM(wparam) / WHEEL_DELTA;
        if (distance < 2) distance = 2;
        return 0;
    case WM_DESTROY:
        PostQuitMessage(0);
        return 0;
    }
    return DefWindowProc(window, message, wparam, lparam);
}

int WINAPI _tWinMain(HINSTANCE instance, HINSTANCE, LPTSTR, int show) {
    WNDCLASSEX window_class;
    ZeroMemory(&window_class, sizeof window_class);
    window_class.cbSize = sizeof window_class;
    window_class.lpfnWndProc = WindowProcedure;
    window_class.hInstance = instance;
    window_class.hCursor = LoadCursor(NULL, IDC_ARROW);
    window_class.lpszClassName = _T("Ring");
    RegisterClassEx(&window_class);

    RECT area = {0, 0, 640, 480};
    AdjustWindowRect(&area, WS_OVERLAPPEDWINDOW, FALSE);
    HWND window = CreateWindow(_T("Ring"), _T("Ring"), WS_OVERLAPPEDWINDOW, 100, 100, area.right - area.left,
                               area.bottom - area.top, NULL, NULL, instance, NULL);
    if (!window || !CreateScene(window)) {
        MessageBox(NULL, _T("Direct3D could not start."), _T("Ring"), MB_OK | MB_ICONERROR);
        ReleaseScene();
        return 1;
    }
    ShowWindow(window, show);
    UpdateWindow(window);

    MSG message;
    ZeroMemory(&message, sizeof message);
    DWORD last_frame = GetTickCount();
    while (message.message != WM_QUIT) {
        if (PeekMessage(&message, NULL, 0, 0, PM_REMOVE)) {
            TranslateMessage(&message);
            DispatchMessage(&message);
        } else if (IsIconic(window)) {
            WaitMessage();
        } else {
            DWORD now = GetTickCount();
            Steer((now - last_frame) / 1000.0f);
            last_frame = now;
            Render();
        }
    }
    ReleaseScene();
    return (int)message.wParam;
}
