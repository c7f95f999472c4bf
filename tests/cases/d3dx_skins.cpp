// ID3DXSkinInfo: its bones, skinning on the CPU, and meshes that the device blends.
#include "meshes.h"

#include <d3d9_wgpu.h>

using namespace d3d9;

using Skin = Com<ID3DXSkinInfo>;
// A bone's weights, by vertex.
using Influences = std::map<DWORD, float>;

static Skin make_skin(DWORD vertex_count, DWORD layout, const std::vector<Influences> &bones) {
    Skin skin;
    OK(D3DXCreateSkinInfoFVF(vertex_count, layout, bones.size(), skin.out()));
    for (DWORD bone = 0; bone < bones.size(); bone++) {
        Words vertices;
        std::vector<float> weights;
        for (auto [vertex, weight] : bones[bone]) {
            vertices.push_back(vertex);
            weights.push_back(weight);
        }
        OK(skin->SetBoneInfluence(bone, vertices.size(), vertices.data(), weights.data()));
    }
    return skin;
}

static Influences influences_of(ID3DXSkinInfo *skin, DWORD bone) {
    Influences influences;
    for (DWORD number = 0; number < skin->GetNumBoneInfluences(bone); number++) {
        DWORD vertex;
        float weight;
        OK(skin->GetBoneVertexInfluence(bone, number, &weight, &vertex));
        influences[vertex] = weight;
    }
    return influences;
}

// A converted mesh, with its table.
struct Blended {
    Mesh mesh;
    Blob table;
    Blob vertex_remap;
    DWORD influences = 0;
    DWORD count = 0;

    // Without a palette the blending is not indexed.
    HRESULT convert(ID3DXSkinInfo *skin, ID3DXMesh *source, DWORD palette_size) {
        const Words adjacency = adjacency_of(source);
        const DWORD options = D3DXMESH_MANAGED | D3DXMESHOPT_VERTEXCACHE;
        if (!palette_size)
            return skin->ConvertToBlendedMesh(source, options, adjacency.data(), nullptr, nullptr, vertex_remap.out(),
                                              &influences, &count, table.out(), mesh.out());
        return skin->ConvertToIndexedBlendedMesh(source, options, palette_size, adjacency.data(), nullptr, nullptr,
                                                 vertex_remap.out(), &influences, &count, table.out(), mesh.out());
    }

    const D3DXBONECOMBINATION *combinations() const { return (D3DXBONECOMBINATION *)table->GetBufferPointer(); }
};

// Cell 0 goes down by 2 rows with bone 0, cell 1 stays with bone 1, and cell 2 has half of each of bones 2 and 3.
static Skin skin_of_three_cells() {
    std::vector<Influences> bones(4);
    for (DWORD corner = 0; corner < 6; corner++) {
        bones[0][corner] = 1;
        bones[1][6 + corner] = 1;
        bones[2][12 + corner] = 0.5f;
        bones[3][12 + corner] = 0.5f;
    }
    return make_skin(18, world_fvf, bones);
}

static const D3DXMATRIX still = scale_and_move({1, 1, 1});
static const D3DXMATRIX two_rows_down = scale_and_move({1, 1, 1}, {0, -1, 0});
static const D3DXMATRIX pose[] = {two_rows_down, still, still, two_rows_down};

static void expect_posed_cells() {
    expect(0, {grey, colour_of(1), grey, grey, grey, grey, colour_of(2), grey, colour_of(0)});
}

static void draw_blended(DWORD palette_size) {
    Blended blended;
    OK(blended.convert(skin_of_three_cells(), cell_mesh({5, 5, 8}), palette_size));
    CHECK(blended.influences == 2 && blended.count == 2);
    set_state(D3DRS_INDEXEDVERTEXBLENDENABLE, palette_size != 0);
    set_state(D3DRS_VERTEXBLEND, blended.influences - 1);
    for (DWORD subset = 0; subset < blended.count; subset++) {
        const D3DXBONECOMBINATION &combination = blended.combinations()[subset];
        CHECK(combination.AttribId == (subset == 0 ? 5 : 8) && combination.BoneId[2] == none);
        for (int slot = 0; slot < 2; slot++) set_transform(D3DTS_WORLDMATRIX(slot), pose[combination.BoneId[slot]]);
        OK(blended.mesh->DrawSubset(subset));
    }
    set_state(D3DRS_INDEXEDVERTEXBLENDENABLE, FALSE);
    set_state(D3DRS_VERTEXBLEND, D3DVBF_DISABLE);
    set_transform(D3DTS_WORLD, still);
    expect_posed_cells();
}

CASE(the_device_blends_a_converted_mesh) { draw_blended(0); }

CASE(the_device_blends_a_converted_mesh_by_indices) { draw_blended(3); }

CASE(the_cpu_skins_a_mesh_in_place) {
    Mesh mesh = cell_mesh({0, 0, 0});
    void *vertices;
    OK(mesh->LockVertexBuffer(0, &vertices));
    OK(skin_of_three_cells()->UpdateSkinnedMesh(pose, nullptr, vertices, vertices));
    OK(mesh->UnlockVertexBuffer());
    OK(mesh->DrawSubset(0));
    expect_posed_cells();
}

CASE(normals_turn_by_their_own_matrices_and_light_weights_are_ignored) {
    Skin skin = make_skin(1, D3DFVF_XYZ | D3DFVF_NORMAL, {{{0, 0.75f}}, {{0, 0.25f}}});
    const D3DXMATRIX bones[] = {scale_and_move({2, 2, 2}, {2, 0, 0}), still};
    const D3DXMATRIX for_normals[] = {scale_and_move({8, 8, 8}), still};
    const D3DXVECTOR3 source[] = {{1, 0, 0}, {0, 1, 0}};
    D3DXVECTOR3 target[2];
    OK(skin->UpdateSkinnedMesh(bones, nullptr, source, target));
    CHECK(target[0] == D3DXVECTOR3(3.25f, 0, 0) && target[1] == D3DXVECTOR3(0, 1.75f, 0));
    OK(skin->SetMinBoneInfluence(0.3f));
    OK(skin->UpdateSkinnedMesh(bones, for_normals, source, target));
    CHECK(target[0] == D3DXVECTOR3(3, 0, 0) && target[1] == D3DXVECTOR3(0, 6, 0));
}

CASE(a_palette_too_small_for_a_face_is_refused) {
    Blended blended;
    RETURNS(E_FAIL, blended.convert(skin_of_three_cells(), cell_mesh({0, 0, 0}), 1));
    CHECK(reason_has("a face has 2 bones") && !blended.table && !blended.vertex_remap);
    INVALID(blended.convert(skin_of_three_cells(), cell_mesh({0, 0}), 4));
}

CASE(a_blended_mesh_gives_its_skin_back) {
    for (DWORD palette_size : {0, 4}) {
        Skin skin = skin_of_three_cells();
        Blended blended;
        Skin found;
        OK(blended.convert(skin, cell_mesh({0, 0, 0}), palette_size));
        OK(D3DXCreateSkinInfoFromBlendedMesh(blended.mesh, 4, blended.combinations(), found.out()));
        OK(skin->Remap(blended.mesh->GetNumVertices(), words_of(blended.vertex_remap).data()));
        CHECK(found->GetFVF() == world_fvf);
        for (DWORD bone = 0; bone < 4; bone++) CHECK(influences_of(found, bone) == influences_of(skin, bone));
    }
}

CASE(influences_are_counted_found_changed_and_remapped) {
    Skin skin = make_skin(4, D3DFVF_XYZ, {{{0, 1}, {1, 0.5f}}, {{1, 0.5f}}, {{2, 1}, {99, 1}}});
    IndexBuffer indices;
    DWORD number;
    OK(row_of_squares(1)->GetIndexBuffer(indices.out()));
    OK(skin->GetMaxVertexInfluences(&number));
    CHECK(number == 2);
    OK(skin->GetMaxFaceInfluences(indices, 2, &number));
    CHECK(number == 3);

    RETURNS(S_FALSE, skin->FindBoneVertexInfluenceIndex(0, 2, &number));
    RETURNS(S_OK, skin->FindBoneVertexInfluenceIndex(0, 1, &number));
    OK(skin->SetBoneVertexInfluence(0, number, 0.25f));
    INVALID(skin->SetBoneVertexInfluence(0, 2, 1));

    Words remap = {1, none, 1, 0};
    OK(skin->Remap(4, remap.data()));
    CHECK(influences_of(skin, 0) == Influences{{0, 0.25f}, {2, 0.25f}, {3, 1}});
    CHECK(influences_of(skin, 2).empty());
}

CASE(a_clone_has_the_names_and_the_offsets_as_last_written) {
    Skin skin = make_skin(1, D3DFVF_XYZ, {{{0, 1}}});
    Skin copy;
    OK(skin->SetBoneName(0, "spine"));
    OK(skin->SetBoneOffsetMatrix(0, &still));
    skin->GetBoneOffsetMatrix(0)->_41 = 5;
    OK(skin->Clone(copy.out()));
    skin.release();
    CHECK(copy->GetBoneName(0) == std::string("spine") && copy->GetBoneOffsetMatrix(0)->_41 == 5);
    CHECK(!copy->GetBoneName(1) && !copy->GetBoneOffsetMatrix(1));
}
