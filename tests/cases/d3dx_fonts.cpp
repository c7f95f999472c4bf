// D3DX's text. What depends on a typeface uses the built-in one, whose characters are 7 x 16 pixels at height 16.
#include "harness.h"

#include <d3d9_wgpu.h>
#include <d3dx9.h>

using namespace d3d9;

using Font = Com<ID3DXFont>;

constexpr const char *built_in = "d3d9-wgpu";

Font new_font(const char *face, int height = 16, UINT weight = FW_NORMAL, BOOL italic = FALSE,
              DWORD quality = DEFAULT_QUALITY) {
    Font font;
    OK(D3DXCreateFont(dev, height, 0, weight, 1, italic, DEFAULT_CHARSET, OUT_DEFAULT_PRECIS, quality,
                      DEFAULT_PITCH | FF_DONTCARE, face, font.out()));
    return font;
}

Pixels written(ID3DXFont *font, const char *string, RECT area = {0, 0, 64, 64}, DWORD format = 0) {
    return drawn_aside([&] { CHECK(font->DrawText(nullptr, string, -1, &area, format, white) > 0); });
}

RECT measured(ID3DXFont *font, const char *string, RECT area = {}, DWORD format = 0) {
    font->DrawText(nullptr, string, -1, &area, format | DT_CALCRECT, white);
    return area;
}

bool operator==(const RECT &a, const RECT &b) { return std::memcmp(&a, &b, sizeof a) == 0; }

// The sum of the green in an area.
int ink(const Pixels &pixels, RECT area = {0, 0, 64, 64}) {
    int sum = 0;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++) sum += pixels[y * 64 + x] >> 8 & 255;
    return sum;
}

CASE(text_lies_in_the_rectangle_that_it_measures) {
    for (const char *face : {built_in, "Arial", "Times New Roman", "Courier New", "No Such Face"}) {
        Font font = new_font(face);
        for (DWORD format : {DT_LEFT, DT_CENTER | DT_VCENTER, DT_RIGHT | DT_BOTTOM}) {
            context = text("(%s, format %#x)", face, (unsigned)format);
            const RECT area = {2, 2, 62, 62};
            const RECT bounds = measured(font, "Hen\nno", area, format);
            const Pixels pixels = written(font, "Hen\nno", area, format);
            CHECK(bounds.bottom - bounds.top == 32);
            CHECK(ink(pixels) > 40 * 255 && ink(pixels, bounds) > ink(pixels) * 0.98);
        }
    }
}

CASE(the_flags_place_the_lines) {
    Font font = new_font(built_in);
    const RECT area = {10, 10, 50, 60};
    CHECK(measured(font, "abc de", area) == RECT{10, 10, 52, 26});
    CHECK(measured(font, "abc de", area, DT_WORDBREAK | DT_RIGHT | DT_BOTTOM) == RECT{29, 28, 50, 60});
    CHECK(measured(font, "a\nb", area, DT_SINGLELINE | DT_CENTER | DT_VCENTER) == RECT{23, 27, 37, 43});
    CHECK(measured(font, "a\tb", area, DT_EXPANDTABS) == RECT{10, 10, 73, 26});
    CHECK(measured(font, "", area) == RECT{10, 10, 10, 10});
    CHECK(font->DrawText(nullptr, "a", -1, nullptr, DT_END_ELLIPSIS, white) == 0 && reason_has("0x8000"));
}

CASE(clipping_cuts_through_glyphs) {
    Font font = new_font(built_in, 40);
    const RECT area = {4, 4, 28, 24};
    const Pixels whole = written(font, "MW", area, DT_NOCLIP);
    const Pixels clipped = written(font, "MW", area);
    CHECK(ink(clipped) == ink(whole, area) && ink(clipped) == ink(clipped, area) && ink(clipped) < ink(whole));
}

CASE(both_kinds_of_string_draw_the_same) {
    Font font = new_font("Arial");
    RECT area = {0, 0, 64, 64};
    const Pixels wide = drawn_aside([&] { font->DrawTextW(nullptr, L"Größe and more", 5, &area, 0, white); });
    CHECK(wide == written(font, "Größe"));
    CHECK(wide != written(font, "Gro?e"));
}

CASE(weight_slant_and_quality_change_the_glyphs) {
    for (const char *face : {built_in, "Arial"}) {
        context = face;
        const Pixels plain = written(new_font(face, 48), "l");
        CHECK(ink(written(new_font(face, 48, FW_BOLD), "l")) > ink(plain) * 1.2);
        CHECK(written(new_font(face, 48, FW_NORMAL, TRUE), "l") != plain);
        for (D3DCOLOR colour : written(new_font(face, 48, FW_NORMAL, FALSE, NONANTIALIASED_QUALITY), "S"))
            CHECK(alike(colour, black) || alike(colour, white));
    }
}

CASE(a_negative_height_is_that_of_the_em) {
    for (const char *face : {built_in, "Arial"}) {
        TEXTMETRIC metrics;
        CHECK(new_font(face, -20)->GetTextMetrics(&metrics));
        CHECK(metrics.tmHeight - metrics.tmInternalLeading == 20 && metrics.tmHeight > 20);
        CHECK(new_font(face, 20)->GetTextMetrics(&metrics));
        CHECK(metrics.tmHeight == 20 && metrics.tmAscent + metrics.tmDescent == 20);
    }
    Font courier = new_font("courier new");
    CHECK(measured(courier, "iii") == measured(courier, "WWW"));
}

CASE(a_description_comes_back_in_either_form) {
    D3DXFONT_DESCW wide = {-13, 7, FW_BOLD, 2, TRUE, ANSI_CHARSET, OUT_TT_PRECIS, PROOF_QUALITY, FF_ROMAN, L"Größe"};
    D3DXFONT_DESCA narrow;
    Font font;
    OK(D3DXCreateFontIndirectW(dev, &wide, font.out()));
    OK(font->GetDesc(&narrow));
    CHECK(std::memcmp(&narrow, &wide, offsetof(D3DXFONT_DESCA, FaceName)) == 0);
    CHECK(std::string(narrow.FaceName) == "Größe");

    OK(new_font(std::string(100, 'x').c_str())->GetDesc(&wide));
    CHECK(wide.FaceName == std::wstring(31, L'x'));
    for (int height : {2049, INT_MIN}) {
        wide.Height = height;
        INVALID(D3DXCreateFontIndirectW(dev, &wide, font.out()));
        CHECK(reason_has("limit of 2048"));
    }
}

CASE(strings_through_one_sprite_are_one_draw) {
    Font font = new_font(built_in);
    Com<ID3DXSprite> sprite;
    OK(D3DXCreateSprite(dev, sprite.out()));
    const Pixels alone = written(font, "one\ntwo\nsix");
    Pixels together;
    const uint64_t draws = growth(&Counters::DrawsAsked, [&] {
        together = drawn_aside([&] {
            RECT row = {0, 0, 64, 64};
            OK(sprite->Begin(D3DXSPRITE_ALPHABLEND | D3DXSPRITE_SORT_TEXTURE));
            for (const char *word : {"one", "two", "six"}) row.top += font->DrawText(sprite, word, -1, &row, 0, white);
            OK(sprite->End());
        });
    });
    CHECK(together == alone);
    expect_at_most("draws", draws, 1);
}

CASE(glyphs_look_the_same_on_later_pages_and_with_mip_levels) {
    Font crowded;
    OK(D3DXCreateFont(dev, 40, 0, 0, 0, FALSE, 0, 0, 0, 0, built_in, crowded.out()));
    OK(crowded->PreloadCharacters(0, UINT_MAX));
    OK(crowded->PreloadGlyphs(0, UINT_MAX));
    CHECK(written(crowded, "Aÿ") == written(new_font(built_in, 40), "Aÿ"));

    Texture first, last, none;
    OK(crowded->GetGlyphData('A', first.out(), nullptr, nullptr));
    OK(crowded->GetGlyphData(0xff, last.out(), nullptr, nullptr));
    OK(crowded->GetGlyphData(' ', none.out(), nullptr, nullptr));
    CHECK(first && last && first != last && !none && first->GetLevelCount() == 7);
}

CASE(a_font_outlives_a_reset) {
    Font font = new_font("Tahoma");
    const Pixels before = written(font, "Reset");
    OK(font->OnLostDevice());
    reset_between_frames();
    OK(font->OnResetDevice());
    CHECK(written(font, "Reset") == before);
}

CASE(a_font_draws_on_a_device_without_a_managed_pool) {
    const Pixels wanted = written(new_font(built_in), "9Ex");
    Com<IDirect3D9Ex> extended;
    Com<IDirect3DDevice9> device;
    auto parameters = usual_parameters();
    OK(Direct3DCreate9Ex(D3D_SDK_VERSION, extended.out()));
    OK(extended->CreateDevice(0, D3DDEVTYPE_HAL, window, D3DCREATE_MIXED_VERTEXPROCESSING, &parameters, device.out()));
    IDirect3DDevice9 *usual = std::exchange(dev, device);
    begin_frame();
    CHECK(written(new_font(built_in), "9Ex") == wanted);
    dev = usual;
}
