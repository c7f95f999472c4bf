// D3DX's math: what its functions compute, and the C++ forms of its types.
#include "harness.h"

#include <d3d9_wgpu.h>
#include <d3dx9.h>

using namespace d3d9;

template <class T> bool close_to(const T &a, const T &b, float tolerance = 1e-4f) {
    const float *first = a, *second = b;
    for (size_t i = 0; i < sizeof(T) / sizeof(float); i++)
        if (!(std::abs(first[i] - second[i]) <= tolerance)) return false;
    return true;
}

const D3DXVECTOR3 x_axis(1, 0, 0), y_axis(0, 1, 0), z_axis(0, 0, 1), origin(0, 0, 0);
constexpr float quarter_turn = D3DX_PI / 2;

D3DXVECTOR3 moved(const D3DXVECTOR3 &point, const D3DXMATRIX &matrix) {
    D3DXVECTOR3 result;
    return *D3DXVec3TransformCoord(&result, &point, &matrix);
}

D3DXQUATERNION turn(const D3DXVECTOR3 &axis, float angle) {
    D3DXQUATERNION result;
    return *D3DXQuaternionRotationAxis(&result, &axis, angle);
}

D3DXMATRIX placed(const D3DXVECTOR3 &scale, const D3DXQUATERNION &rotation, const D3DXVECTOR3 &translation) {
    D3DXMATRIX result;
    return *D3DXMatrixTransformation(&result, nullptr, nullptr, &scale, nullptr, &rotation, &translation);
}

CASE(a_product_applies_its_left_factor_first) {
    D3DXMATRIX rotation, translation;
    D3DXMatrixRotationZ(&rotation, quarter_turn);
    D3DXMatrixTranslation(&translation, 5, 0, 0);
    CHECK(close_to(moved(x_axis, rotation * translation), {5, 1, 0}));
    CHECK(close_to(moved(x_axis, translation * rotation), {0, 6, 0}));

    D3DXMatrixRotationQuaternion(&rotation, &(turn(z_axis, quarter_turn) * turn(x_axis * 3, quarter_turn)));
    CHECK(close_to(moved(x_axis, rotation), z_axis));
}

CASE(yaw_pitch_and_roll_agree_between_matrices_and_quaternions) {
    for (float yaw = -3; yaw < 3; yaw += 0.7f) {
        for (float pitch = -3; pitch < 3; pitch += 0.9f) {
            D3DXMATRIX direct, through;
            D3DXQUATERNION rotation, back;
            D3DXMatrixRotationYawPitchRoll(&direct, yaw, pitch, yaw - pitch);
            D3DXQuaternionRotationYawPitchRoll(&rotation, yaw, pitch, yaw - pitch);
            CHECK(close_to(*D3DXMatrixRotationQuaternion(&through, &rotation), direct));
            D3DXQuaternionRotationMatrix(&back, &direct);
            CHECK(close_to(back, rotation) || close_to(back, -rotation));
        }
    }
}

CASE(an_output_may_be_an_input) {
    const D3DXMATRIX original = placed({1, 2, 3}, turn({1, 1, 0}, 1), {4, 5, 6});
    D3DXMATRIX matrix = original, identity;
    D3DXMatrixInverse(&matrix, nullptr, &matrix);
    D3DXMatrixMultiply(&matrix, &original, &matrix);
    CHECK(close_to(matrix, *D3DXMatrixIdentity(&identity)));

    D3DXVECTOR3 vector = x_axis;
    CHECK(*D3DXVec3Cross(&vector, &vector, &y_axis) == z_axis);
}

CASE(what_has_no_answer_gives_zero_or_null) {
    D3DXVECTOR3 vector = x_axis;
    D3DXMATRIX flat, untouched = placed({1, 1, 1}, turn(x_axis, 0), origin);
    const D3DXPLANE floor(0, 1, 0, 0);
    CHECK(*D3DXVec3Normalize(&vector, &origin) == origin);
    CHECK(!D3DXMatrixInverse(&untouched, nullptr, D3DXMatrixScaling(&flat, 1, 0, 1)));
    CHECK(D3DXMatrixIsIdentity(&untouched));
    CHECK(!D3DXPlaneIntersectLine(&vector, &floor, &y_axis, &(y_axis + x_axis)));
    CHECK(*D3DXPlaneIntersectLine(&vector, &floor, &D3DXVECTOR3(0, 2, 0), &D3DXVECTOR3(1, 1, 0)) == 2 * x_axis);
}

CASE(null_is_refused_by_name) {
    D3DXMATRIX matrix = placed({1, 1, 1}, turn(x_axis, 0), origin);
    CHECK(!D3DXMatrixMultiply(&matrix, &matrix, nullptr) && reason_has("D3DXMatrixMultiply: second is NULL"));
    CHECK(!D3DXVec3TransformCoordArray(nullptr, 12, &origin, 12, &matrix, 1) && reason_has("out is NULL"));
}

CASE(decomposing_undoes_a_transformation) {
    const D3DXQUATERNION rotation = turn({1, 2, 3}, 0.8f);
    for (D3DXVECTOR3 scale : {D3DXVECTOR3(1, 2, 3), {-1, 2, 3}, {1, -1, -1}, {0, 2, 1}, {0, 0, 4}, origin}) {
        context = text("(scale %g %g %g)", scale.x, scale.y, scale.z);
        const D3DXMATRIX matrix = placed(scale, rotation, {7, 8, 9});
        D3DXVECTOR3 found_scale, found_translation;
        D3DXQUATERNION found_rotation;
        OK(D3DXMatrixDecompose(&found_scale, &found_rotation, &found_translation, &matrix));
        CHECK(close_to(placed(found_scale, found_rotation, found_translation), matrix));
        if (scale.x < 0) CHECK(close_to(found_scale, {1, 2, -3}));
    }
    D3DXMATRIX sheared = placed({1, 1, 1}, turn(x_axis, 0), origin);
    D3DXVECTOR3 vector;
    sheared._21 = 0.2f;
    INVALID(D3DXMatrixDecompose(&vector, &D3DXQUATERNION(), &vector, &sheared));
}

CASE(a_transformation_scales_and_turns_about_its_centres) {
    const D3DXVECTOR2 scaling_centre(1, 1), scale(2, 3), rotation_centre(0, 1), translation(10, 0);
    D3DXMATRIX matrix;
    D3DXMatrixTransformation2D(&matrix, &scaling_centre, quarter_turn, &scale, &rotation_centre, quarter_turn,
                               &translation);
    CHECK(close_to(moved({2, 2, 5}, matrix), {8, 5, 5}));
}

CASE(the_screen_and_the_world_are_reached_from_each_other) {
    const D3DVIEWPORT9 viewport = {10, 20, 200, 100, 0, 1};
    const D3DXVECTOR3 eye(0, 0, -5), corner(-2, 1, -4);
    D3DXMATRIX view, projection;
    D3DXVECTOR3 point;
    D3DXMatrixLookAtLH(&view, &eye, &origin, &y_axis);
    D3DXMatrixPerspectiveFovLH(&projection, quarter_turn, 2, 1, 100);
    CHECK(close_to(*D3DXVec3Project(&point, &corner, &viewport, &projection, &view, nullptr), {10, 20, 0}));
    CHECK(close_to(*D3DXVec3Unproject(&point, &point, &viewport, &projection, &view, nullptr), corner));

    D3DXMatrixLookAtRH(&view, &eye, &origin, &y_axis);
    D3DXMatrixPerspectiveOffCenterRH(&projection, 0, 2, 0, 1, 1, 100);
    CHECK(close_to(*D3DXVec3Project(&point, &corner, &viewport, &projection, &view, nullptr), {210, 20, 0}));
}

CASE(a_shadow_lies_in_its_plane_and_a_reflection_behind_it) {
    const D3DXPLANE floor(0, 2, 0, -2);
    D3DXMATRIX matrix;
    CHECK(close_to(moved({1, 3, 0}, *D3DXMatrixShadow(&matrix, &D3DXVECTOR4(0, 5, 0, 1), &floor)), {2, 1, 0}));
    CHECK(close_to(moved({1, 3, 0}, *D3DXMatrixReflect(&matrix, &floor)), {1, -1, 0}));
}

CASE(curves_of_rotations_take_the_short_way_at_an_even_speed) {
    D3DXQUATERNION result, a, b, c;
    CHECK(close_to(*D3DXQuaternionSlerp(&result, &turn(z_axis, 0), &-turn(z_axis, 2), 0.25f), turn(z_axis, 0.5f)));
    D3DXQuaternionSquadSetup(&a, &b, &c, &turn(z_axis, 0), &turn(z_axis, 1), &-turn(z_axis, 2), &turn(z_axis, 3));
    CHECK(close_to(*D3DXQuaternionSquad(&result, &turn(z_axis, 1), &a, &b, &c, 0.3f), turn(z_axis, 1.3f)));
}

CASE(arrays_touch_only_their_items) {
    struct {
        D3DXVECTOR3 position;
        DWORD colour;
    } vertices[] = {{x_axis, red}, {y_axis, green}, {z_axis, blue}};
    const D3DXMATRIX matrix = placed({2, 2, 2}, turn(x_axis, 0), {1, 1, 1});
    D3DXVec3TransformCoordArray(&vertices->position, sizeof *vertices, &vertices->position, sizeof *vertices, &matrix, 2);
    CHECK(vertices[0].position == D3DXVECTOR3(3, 1, 1) && vertices[0].colour == red);
    CHECK(vertices[1].position == D3DXVECTOR3(1, 3, 1) && vertices[1].colour == green);
    CHECK(vertices[2].position == z_axis);
}

CASE(the_matrix_stack_grows_and_never_empties) {
    Com<ID3DXMatrixStack> stack;
    OK(D3DXCreateMatrixStack(0, stack.out()));
    OK(stack->Scale(2, 2, 2));
    for (int i = 0; i < 200; i++) {
        OK(stack->Push());
        OK(stack->TranslateLocal(1, 0, 0));
    }
    OK(stack->MultMatrix(stack->GetTop()));
    CHECK(moved(origin, *stack->GetTop()) == 1200 * x_axis);
    for (int i = 0; i < 300; i++) OK(stack->Pop());
    CHECK(moved(x_axis, *stack->GetTop()) == 2 * x_axis);
}

CASE(the_types_convert_as_in_visual_cpp) {
    union {
        D3DXVECTOR3 vector;
        float floats[3];
    } both;
    both.vector = D3DXVECTOR3(D3DXVECTOR3_16F(1.0f, 0.5f, 80000.0f));
    CHECK(both.vector[0] == 1 && both.vector[1] == 0.5f && both.vector[2] == 80000);

    D3DMATERIAL9 material = {};
    material.Diffuse = D3DXCOLOR(0x80ff4000) * 2.0f;
    CHECK(DWORD(D3DXCOLOR(material.Diffuse)) == 0xffff8000);

    std::vector<D3DXMATRIXA16> aligned(3, D3DXMATRIXA16(placed({2, 2, 2}, turn(x_axis, 0), origin)));
    aligned[1] = aligned[0] * aligned[2];
    CHECK(alignof(D3DXMATRIXA16) == 16 && sizeof(D3DXMATRIXA16) == 64 && aligned[1](2, 2) == 4);
}

// The expected numbers are those of Microsoft's D3DX.
CASE(a_sky_is_two_bands_of_harmonics) {
    std::array<float, 10> sky;
    sky.fill(7);
    OK(D3DXSHEvalHemisphereLight(3, &D3DXVECTOR3(0.6f, 0, 0.8f), D3DXCOLOR(white), D3DXCOLOR(black), sky.data(), nullptr,
                                 nullptr));
    CHECK(close_to(D3DXVECTOR4(sky.data()), {2.65868f, 0, 1.22799f, -0.920994f}));
    CHECK(sky[4] == 0 && sky[8] == 0 && sky[9] == 7);
}

CASE(a_lit_face_of_a_cube_map_projects_to_light_from_its_side) {
    const D3DXVECTOR3 sides[] = {x_axis, -x_axis, y_axis, -y_axis, z_axis, -z_axis};
    for (int lit = 0; lit < 6; lit++) {
        Com<IDirect3DCubeTexture9> cube;
        OK(dev->CreateCubeTexture(8, 1, 0, argb, D3DPOOL_MANAGED, cube.out(), nullptr));
        for (int face = 0; face < 6; face++) {
            D3DLOCKED_RECT locked;
            OK(cube->LockRect(D3DCUBEMAP_FACES(face), 0, &locked, nullptr, 0));
            paint(locked, 8, 8, face == lit ? yellow : green);
            OK(cube->UnlockRect(D3DCUBEMAP_FACES(face), 0));
        }
        float reds[4], greens[4], basis[4];
        OK(D3DXSHProjectCubeMap(2, cube, reds, greens, nullptr));
        for (int side = 0; side < 6; side++) {
            D3DXSHEvalDirection(basis, 2, &sides[side]);
            CHECK((D3DXSHDot(2, reds, basis) > 0.5f) == (side == lit));
            CHECK(std::abs(D3DXSHDot(2, greens, basis) - 1) < 1e-4f);
        }
    }
}
