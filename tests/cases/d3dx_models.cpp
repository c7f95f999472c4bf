// Meshes and frame hierarchies, loaded from .x files and saved to them.
#include "harness/models.h"

using namespace d3d9;

const std::string creased = "MeshNormals { 2; 0.0;0.0;2.0;, 0.0;1.0;0.0;; 2; 3;0,0,0;, 3;1,1,1;; }\n";
const std::string textured = "MeshTextureCoords { 4; 0.0;0.0;, 1.0;0.0;, 1.0;1.0;, 0.0;1.0;; }\n";
const std::string skinned = "XSkinMeshHeader { 1; 1; 1; } SkinWeights { \"bone\"; 2; 2,1; 0.75,0.5;"
                            " 1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, 9.0,0.0,0.0,1.0;; }\n";

std::string mesh_with(const std::string &children = "") { return "Mesh { " + unit_square + children + "}\n"; }

std::string material(float red, const std::string &children = "") {
    return text("Material { %f;0.0;0.0;1.0;; 8.0; 0.0;0.5;0.0;; 0.0;0.0;0.25;; ", red) + children + "}\n";
}

using Words = std::vector<DWORD>;

struct Model {
    Com<ID3DXMesh> mesh;
    Com<ID3DXBuffer> adjacency_buffer;
    Com<ID3DXBuffer> material_buffer;
    Com<ID3DXBuffer> effect_buffer;
    DWORD material_count = 0;

    Model() = default;
    explicit Model(const std::string &objects) { OK(load(x_header + objects)); }

    HRESULT load(const std::string &file) {
        return D3DXLoadMeshFromXInMemory(file.data(), DWORD(file.size()), D3DXMESH_MANAGED, dev, adjacency_buffer.out(),
                                         material_buffer.out(), effect_buffer.out(), &material_count, mesh.out());
    }

    D3DXMATERIAL *materials() const { return static_cast<D3DXMATERIAL *>(material_buffer->GetBufferPointer()); }
    D3DXEFFECTINSTANCE *effects() const { return static_cast<D3DXEFFECTINSTANCE *>(effect_buffer->GetBufferPointer()); }

    Words adjacency() const {
        const DWORD *start = static_cast<DWORD *>(adjacency_buffer->GetBufferPointer());
        return {start, start + 3 * mesh->GetNumFaces()};
    }

    template <class Value> std::vector<Value> vertices() const {
        Value *start;
        OK(mesh->LockVertexBuffer(D3DLOCK_READONLY, reinterpret_cast<void **>(&start)));
        const size_t size = mesh->GetNumVertices() * mesh->GetNumBytesPerVertex();
        const std::vector<Value> copy(start, start + size / sizeof(Value));
        OK(mesh->UnlockVertexBuffer());
        return copy;
    }

    Words indices() const {
        WORD *start;
        OK(mesh->LockIndexBuffer(D3DLOCK_READONLY, reinterpret_cast<void **>(&start)));
        const Words copy(start, start + 3 * mesh->GetNumFaces());
        OK(mesh->UnlockIndexBuffer());
        return copy;
    }

    Words attributes() const {
        DWORD *start;
        OK(mesh->LockAttributeBuffer(D3DLOCK_READONLY, &start));
        const Words copy(start, start + mesh->GetNumFaces());
        OK(mesh->UnlockAttributeBuffer());
        return copy;
    }
};

constexpr DWORD none = UNUSED32;

CASE(a_vertex_with_two_normals_is_split_and_its_faces_stay_adjacent) {
    const Model model(mesh_with(creased));
    const auto vectors = model.vertices<D3DXVECTOR3>();
    CHECK(model.mesh->GetFVF() == (D3DFVF_XYZ | D3DFVF_NORMAL));
    CHECK(model.indices() == Words{0, 1, 2, 4, 5, 3});
    CHECK(model.adjacency() == Words{none, none, 1, 0, none, none});
    CHECK(is_near(vectors[1], {0, 0, 1}) && is_near(vectors[10], {1, 1, 0}) && is_near(vectors[11], {0, 1, 0}));
}

CASE(polygons_become_fans_less_their_degenerate_triangles) {
    const Model model("Mesh { 5; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 2.0;1.0;0.0;, 1.0;2.0;0.0;, 0.0;1.0;0.0;;"
                      " 2; 5;0,1,2,3,4;, 4;4,3,1,1;; }");
    CHECK(model.indices() == Words{0, 1, 2, 0, 2, 3, 0, 3, 4, 4, 3, 1});
}

CASE(faces_are_sorted_by_material) {
    const Model model(mesh_with("MeshMaterialList { 3; 2; 2,0; " + material(0) + material(0.5f) + material(1) + "}"));
    D3DXATTRIBUTERANGE table[2];
    DWORD count = 2;
    OK(model.mesh->GetAttributeTable(table, &count));
    CHECK(model.indices() == Words{0, 2, 3, 0, 1, 2} && model.attributes() == Words{0, 2});
    CHECK(model.adjacency() == Words{1, none, none, none, none, 0});
    CHECK(count == 2 && table[1].AttribId == 2 && table[1].FaceStart == 1 && table[1].VertexCount == 3);
    CHECK(model.material_count == 3 && model.materials()[1].MatD3D.Diffuse.r == 0.5f);
}

CASE(a_loaded_or_joined_mesh_counts_as_sorted) {
    const Model model(mesh_with("MeshMaterialList { 2; 2; 1,0; " + material(0) + material(1) + "}"));
    ID3DXMesh *pair[] = {model.mesh, model.mesh};
    Com<ID3DXMesh> joined;
    OK(D3DXConcatenateMeshes(pair, 2, D3DXMESH_MANAGED, nullptr, nullptr, nullptr, dev, joined.out()));
    for (ID3DXMesh *mesh : std::initializer_list<ID3DXMesh *>{model.mesh, joined}) {
        // Compacting keeps the table only of a sorted mesh. Here each face is a subset.
        DWORD count = 0;
        OK(mesh->OptimizeInplace(D3DXMESHOPT_COMPACT, nullptr, nullptr, nullptr, nullptr));
        OK(mesh->GetAttributeTable(nullptr, &count));
        CHECK(count == mesh->GetNumFaces());
    }
}

CASE(adjacency_follows_the_duplication_indices_or_else_the_positions) {
    const std::string apart = "Mesh { 6; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 1.0;1.0;0.0;, 0.0;0.0;0.0;, 1.0;1.0;0.0;,"
                              " 0.0;1.0;0.0;; 2; 3;0,1,2;, 3;3,4,5;;";
    CHECK(Model(apart + "}").adjacency() == Words{none, none, 1, 0, none, none});
    CHECK(Model(apart + "VertexDuplicationIndices { 6; 6; 0,1,2,3,4,5; } }").adjacency() == Words(6, none));
}

CASE(frames_place_their_meshes_which_are_joined_in_one_layout) {
    const Model model("Mesh shared { " + unit_square + textured + "}" + "Frame { " + moved_by(5, 0, 0) + "Frame { " +
                      moved_by(0, 7, 0) + "{ shared } } " + mesh_with() + "}");
    const auto values = model.vertices<float>();
    CHECK(model.mesh->GetFVF() == (D3DFVF_XYZ | D3DFVF_TEX1) && model.mesh->GetNumFaces() == 6);
    CHECK(is_near(&values[5 * 6], {6, 8, 0}) && values[5 * 6 + 3] == 1);
    CHECK(is_near(&values[5 * 10], {6, 1, 0}) && values[5 * 10 + 3] == 0);
    CHECK(model.material_count == 1 && model.materials()->MatD3D.Diffuse.g == 0.5f);
}

CASE(fvf_data_takes_its_places_and_decl_data_comes_last) {
    const Model by_fvf(mesh_with(textured + "FVFData { 386; 12; 7,1.0,2.0, 7,1.0,2.0, 7,1.0,2.0, 8,3.0,4.0; }"));
    CHECK(by_fvf.mesh->GetFVF() == (D3DFVF_XYZ | D3DFVF_SPECULAR | D3DFVF_TEX2));
    CHECK(by_fvf.vertices<DWORD>()[3 * 8 + 3] == 8 && by_fvf.vertices<float>()[3 * 8 + 7] == 4);

    // The copies of a split vertex have its words too.
    const Model by_declaration(mesh_with("DeclData { 1; 4;0;6;0;; 4; 10,11,12,13; }" + creased));
    D3DVERTEXELEMENT9 elements[MAX_FVF_DECL_SIZE];
    OK(by_declaration.mesh->GetDeclaration(elements));
    CHECK(by_declaration.mesh->GetFVF() == 0 && elements[2].Usage == D3DDECLUSAGE_TANGENT && elements[2].Offset == 24);
    CHECK(by_declaration.vertices<DWORD>()[5 * 7 + 6] == 12);
}

CASE(a_large_mesh_gets_32_bit_indices) {
    std::string vertices = "Mesh { 65535; ";
    for (int vertex = 0; vertex < 65535; vertex++) vertices += "0;0;0;,";
    CHECK(Model(vertices + "1; 3;0,1,65534;; }").mesh->GetOptions() == (D3DXMESH_MANAGED | D3DXMESH_32BIT));
}

CASE(a_saved_mesh_loads_as_it_was_in_each_format) {
    const std::string effect = "TextureFilename { \"maps\\\\brick.png\"; } EffectInstance { \"shiny.fx\";"
                               " EffectParamDWord { \"n\"; 3; } EffectParamFloats { \"f\"; 2; 1.0,2.0; }"
                               " EffectParamString { \"s\"; \"text\"; } }";
    const std::string common = creased + textured + "MeshVertexColors { 1; 2; 1.0;0.5;0.0;1.0;;; }" +
                               "MeshMaterialList { 2; 2; 1,0; " + material(0.1f, effect) + material(1) + "}";
    const char *extras[] = {"DeclData { 1; 0;0;6;0;; 4; 1.0,2.0,3.0,4.0; }", "FVFData { 196866; 4; 1.0,2.0,3.0,4.0; }"};
    for (const char *extra : extras) {
        const Model model(mesh_with(common + extra));
        for (const DWORD format : file_formats) {
            context = text("%.8s, format %u", extra, unsigned(format));
            const ScratchFile file;
            Model again;
            OK(D3DXSaveMeshToXA(file.path.c_str(), model.mesh, model.adjacency().data(), model.materials(),
                                model.effects(), model.material_count, format));
            OK(again.load(file.read()));
            CHECK(again.mesh->GetFVF() == model.mesh->GetFVF() && again.vertices<DWORD>() == model.vertices<DWORD>());
            CHECK(again.indices() == model.indices() && again.attributes() == model.attributes());
            CHECK(again.adjacency() == model.adjacency());
            CHECK(!std::memcmp(again.materials(), model.materials(), sizeof(D3DMATERIAL9)));
            CHECK(!std::strcmp(again.materials()->pTextureFilename, "maps\\brick.png"));

            const D3DXEFFECTINSTANCE *effects = again.effects();
            const D3DXEFFECTDEFAULT *defaults = effects[0].pDefaults;
            CHECK(!std::strcmp(effects[0].pEffectFilename, "shiny.fx") && effects[0].NumDefaults == 3);
            CHECK(defaults[0].Type == D3DXEDT_DWORD && *static_cast<DWORD *>(defaults[0].pValue) == 3);
            CHECK(defaults[1].NumBytes == 8 && static_cast<float *>(defaults[1].pValue)[1] == 2);
            CHECK(!std::strcmp(static_cast<char *>(defaults[2].pValue), "text"));
            CHECK(!effects[1].pEffectFilename && !std::strcmp(effects[1].pDefaults[0].pParamName, "Diffuse"));
        }
    }
}

CASE(a_bad_file_is_refused_with_its_name_and_the_place) {
    const ScratchFile file;
    Com<ID3DXMesh> mesh;
    file.write(x_header + "Frame {\r\nMesh broken { 1; 0.0;0.0;0.0;; 1; 3;0,0,7;; } }");
    RETURNS(D3DXERR_INVALIDDATA,
            D3DXLoadMeshFromXA(file.path.c_str(), 0, dev, nullptr, nullptr, nullptr, nullptr, mesh.out()));
    CHECK(!mesh && reason_has((file.path + ", line 3: Mesh broken has the index 7").c_str()));

    std::filesystem::resize_file(file.path, 257 << 20);
    RETURNS(D3DXERR_INVALIDDATA,
            D3DXLoadMeshFromXA(file.path.c_str(), 0, dev, nullptr, nullptr, nullptr, nullptr, mesh.out()));
    CHECK(reason_has("cannot be read: it is larger than the limit of 256 MiB"));
}

CASE(a_file_that_is_cut_anywhere_in_a_mesh_is_refused) {
    const Model model(mesh_with(creased));
    for (const DWORD format : file_formats) {
        const ScratchFile file;
        OK(D3DXSaveMeshToXA(file.path.c_str(), model.mesh, nullptr, nullptr, nullptr, 0, format));
        const std::string bytes = file.read();
        for (size_t lost = 2; lost < 120; lost++) {
            context = text("format %u without %u bytes", unsigned(format), unsigned(lost));
            RETURNS(D3DXERR_INVALIDDATA, Model().load(bytes.substr(0, bytes.size() - lost)));
        }
    }
}

CASE(several_top_level_objects_get_a_root_and_a_mesh_there_gets_a_frame) {
    Hierarchy scene;
    OK(scene.load(x_header + "Frame a { Frame a1 {} Frame a2 { " + moved_by(1, 2, 3) + "} }" + mesh_with()));
    const D3DXFRAME *first = scene.root->pFrameFirstChild;
    CHECK(!scene.root->Name && !scene.controller && D3DXFrameNumNamedMatrices(scene.root) == 3);
    CHECK(first->pFrameFirstChild->pFrameSibling == D3DXFrameFind(scene.root, "a2"));
    CHECK(is_near(scene.place_of("a2"), {1, 2, 3}));
    CHECK(!first->pFrameSibling->Name && first->pFrameSibling->pMeshContainer);
}

CASE(a_load_that_fails_half_way_gives_everything_back) {
    const std::string file = x_header + "Frame a { " + mesh_with() + "Frame b {} }" + mesh_with();
    for (int allowance = 0; allowance < 6; allowance++) {
        Hierarchy scene;
        scene.allocator.allowance = allowance;
        RETURNS(E_OUTOFMEMORY, scene.load(file));
        CHECK(!scene.root && scene.allocator.living == 0);
    }
    RETURNS(D3DXERR_INVALIDDATA, Hierarchy().load(file + mesh_with("MeshTextureCoords { 0;; }")));
}

CASE(a_tick_rate_of_0_is_passed_over) {
    Hierarchy hierarchy;
    Com<ID3DXAnimationSet> set;
    OK(hierarchy.load(x_header + "AnimTicksPerSecond { 0; } Frame arm {}"
                                 "AnimationSet { Animation { { arm } AnimationKey { 2; 1; 9600; 3; 0,0,0;;; } } }"));
    OK(hierarchy.controller->GetAnimationSet(0, set.out()));
    CHECK(set->GetPeriod() == 2);
}

CASE(the_copies_of_a_split_vertex_follow_its_bones) {
    Hierarchy scene;
    OK(scene.load(x_header + mesh_with(creased + skinned)));
    ID3DXSkinInfo *skin = scene.root->pMeshContainer->pSkinInfo;
    Words vertices(3);
    std::vector<float> weights(3);
    CHECK(skin->GetNumBoneInfluences(0) == 3 && skin->GetBoneOffsetMatrix(0)->_41 == 9);
    OK(skin->GetBoneInfluence(0, vertices.data(), weights.data()));
    CHECK(vertices == Words{2, 1, 5} && weights == std::vector<float>{0.75f, 0.5f, 0.75f});
}

CASE(the_bounding_sphere_holds_each_mesh_where_its_frames_put_it) {
    Hierarchy scene;
    const std::string inner = "Frame { " + moved_by(3, 0, 0) + mesh_with() + "}";
    OK(scene.load(x_header + "Frame { " + moved_by(0, 0, 5) + mesh_with() + inner + "}"));
    D3DXVECTOR3 center;
    float radius;
    OK(D3DXFrameCalculateBoundingSphere(scene.root, &center, &radius));
    CHECK(is_near(center, {2, 0.5f, 5}) && is_near(radius, std::hypot(2, 0.5)));
}

// Saves a number at each place where user data can go, and lists the numbers that are loaded.
struct Tags : ID3DXSaveUserData, ID3DXLoadUserData {
    static constexpr GUID type = {0xabcd0001, 0, 0, {}};
    std::string loaded;

    template <class Parent> static HRESULT add(Parent *parent, DWORD number) {
        Com<ID3DXFileSaveData> tag;
        return parent->AddDataObject(type, nullptr, nullptr, sizeof number, &number, tag.out());
    }

    HRESULT list(const char *owner, ID3DXFileData *tag) {
        SIZE_T size;
        const void *data;
        OK(tag->Lock(&size, &data));
        loaded += text("%s=%u ", owner, unsigned(*static_cast<const DWORD *>(data)));
        return tag->Unlock();
    }

    STDMETHOD(RegisterTemplates)(ID3DXFile *file) override {
        const std::string declaration =
            x_header + "template Tag { <abcd0001-0000-0000-0000-000000000000> DWORD number; }";
        return file->RegisterTemplates(declaration.data(), declaration.size());
    }
    STDMETHOD(SaveTemplates)(ID3DXFileSaveObject *) override { return S_OK; }
    STDMETHOD(AddTopLevelDataObjectsPre)(ID3DXFileSaveObject *saver) override { return add(saver, 1); }
    STDMETHOD(AddFrameChildData)(const D3DXFRAME *, ID3DXFileSaveObject *, ID3DXFileSaveData *parent) override {
        return add(parent, 2);
    }
    STDMETHOD(AddMeshChildData)(const D3DXMESHCONTAINER *, ID3DXFileSaveObject *, ID3DXFileSaveData *parent) override {
        return add(parent, 3);
    }
    STDMETHOD(AddTopLevelDataObjectsPost)(ID3DXFileSaveObject *saver) override { return add(saver, 4); }

    STDMETHOD(LoadTopLevelData)(ID3DXFileData *tag) override { return list("top", tag); }
    STDMETHOD(LoadFrameChildData)(D3DXFRAME *frame, ID3DXFileData *tag) override { return list(frame->Name, tag); }
    STDMETHOD(LoadMeshChildData)(D3DXMESHCONTAINER *mesh, ID3DXFileData *tag) override { return list(mesh->Name, tag); }
};

CASE(a_saved_hierarchy_loads_with_its_skin_animation_and_user_data) {
    Hierarchy scene;
    OK(scene.load(x_header + "Frame body { " + moved_by(1, 2, 3) + "Mesh hide { " + unit_square + skinned + "}" +
                  "Frame bone {} } AnimTicksPerSecond { 10; } AnimationSet slide { Animation { { bone }"
                  " AnimationKey { 2; 2; 0;3;0.0,0.0,0.0;;, 20;3;4.0,0.0,0.0;;; } } }"));
    for (const DWORD format : file_formats) {
        context = text("format %u", unsigned(format));
        const ScratchFile file;
        Tags tags;
        Hierarchy again;
        OK(D3DXSaveMeshHierarchyToFileA(file.path.c_str(), format, scene.root, scene.controller, &tags));
        OK(again.load(file.read(), &tags));
        OK(again.controller->AdvanceTime(0.5, nullptr));
        CHECK(tags.loaded == "top=1 body=2 hide=3 bone=2 top=4 ");
        CHECK(is_near(again.place_of("body"), {1, 2, 3}) && is_near(again.place_of("bone"), {1, 0, 0}));
        CHECK(!std::strcmp(again.root->pMeshContainer->pSkinInfo->GetBoneName(0), "bone"));
    }
}

CASE(the_frame_functions_take_a_chain_of_any_length) {
    std::vector<D3DXFRAME> chain(200000, D3DXFRAME{});
    char name[] = "last";
    chain.back().Name = name;
    for (size_t index = 1; index < chain.size(); index++) OK(D3DXFrameAppendChild(&chain[index - 1], &chain[index]));
    CHECK(D3DXFrameFind(chain.data(), "last") == &chain.back() && D3DXFrameNumNamedMatrices(chain.data()) == 1);
}
