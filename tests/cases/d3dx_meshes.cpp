// ID3DXMesh and the functions that work on one. Orders and remaps that are spelled out were compared with the results
// of Microsoft's d3dx9_43.dll.
#include "meshes.h"

#include <d3d9_wgpu.h>

using namespace d3d9;

// ---- Creating, cloning and drawing ----

CASE(a_subset_is_drawn_from_the_attributes_until_the_mesh_is_sorted) {
    Mesh mesh = cell_mesh({7, 3, 7, 5});
    OK(mesh->DrawSubset(7));
    OK(mesh->DrawSubset(4));
    expect(0, {colour_of(0), grey, colour_of(2), grey});

    OK(mesh->OptimizeInplace(D3DXMESHOPT_ATTRSORT, nullptr, nullptr, nullptr, nullptr));
    CHECK(table_of(mesh) == Words{3, 0, 2, 0, 6, 5, 2, 2, 6, 6, 7, 4, 4, 12, 12});
    OK(mesh->DrawSubset(3));
    expect(0, {colour_of(0), colour_of(1), colour_of(2), grey});
}

CASE(writing_attributes_drops_the_table_and_reading_them_keeps_it) {
    Mesh mesh = cell_mesh({0, 0});
    DWORD *attributes;
    OK(mesh->OptimizeInplace(D3DXMESHOPT_ATTRSORT, nullptr, nullptr, nullptr, nullptr));
    OK(mesh->LockAttributeBuffer(D3DLOCK_READONLY, &attributes));
    OK(mesh->UnlockAttributeBuffer());
    CHECK(table_of(mesh).size() == 5);

    OK(mesh->LockAttributeBuffer(0, &attributes));
    attributes[2] = attributes[3] = 1;
    OK(mesh->UnlockAttributeBuffer());
    INVALID(mesh->UnlockAttributeBuffer());
    CHECK(table_of(mesh).empty());
    OK(mesh->DrawSubset(1));
    expect(0, {grey, colour_of(1)});
}

CASE(options_choose_each_buffers_pool_and_usage) {
    const DWORD options = D3DXMESH_32BIT | D3DXMESH_VB_DYNAMIC | D3DXMESH_VB_WRITEONLY | D3DXMESH_IB_SYSTEMMEM;
    Mesh mesh;
    VertexBuffer vertices;
    IndexBuffer indices;
    D3DVERTEXBUFFER_DESC vertex_desc;
    D3DINDEXBUFFER_DESC index_desc;
    OK(D3DXCreateMeshFVF(2, 4, options, D3DFVF_XYZ | D3DFVF_TEX1, dev, mesh.out()));
    OK(mesh->GetVertexBuffer(vertices.out()));
    OK(mesh->GetIndexBuffer(indices.out()));
    OK(vertices->GetDesc(&vertex_desc));
    OK(indices->GetDesc(&index_desc));
    CHECK(vertex_desc.Pool == D3DPOOL_DEFAULT && vertex_desc.Usage == dynamic && vertex_desc.Size == 80);
    CHECK(index_desc.Pool == D3DPOOL_SYSTEMMEM && index_desc.Format == D3DFMT_INDEX32 && index_desc.Size == 24);

    Com<ID3DXBaseMesh> base;
    OK(mesh->QueryInterface(IID_ID3DXBaseMesh, (void **)base.out()));
    CHECK(base->GetOptions() == options);
}

CASE(a_mesh_too_large_for_its_indices_is_refused_with_the_remedy) {
    Mesh mesh;
    INVALID(D3DXCreateMeshFVF(1, 65535, D3DXMESH_MANAGED, D3DFVF_XYZ, dev, mesh.out()));
    CHECK(reason_has("D3DXMESH_32BIT"));
    INVALID(D3DXCreateSphere(dev, 1, none, none, mesh.out(), nullptr));
    REFUSED(D3DXCreateMeshFVF(none, none, D3DXMESH_32BIT, D3DFVF_XYZ, dev, mesh.out()));
    CHECK(!mesh);
}

CASE(a_clone_converts_elements_by_their_usage_and_draws_the_same) {
    const D3DVERTEXELEMENT9 declaration[] = {{0, 0, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_COLOR, 0},
                                             {0, 16, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_POSITION, 0},
                                             D3DDECL_END()};
    Mesh copy;
    OK(cell_mesh({0, 0})->CloneMesh(D3DXMESH_32BIT | D3DXMESH_WRITEONLY, declaration, dev, copy.out()));
    CHECK(copy->GetFVF() == 0 && copy->GetNumBytesPerVertex() == 28);
    OK(copy->DrawSubset(0));
    expect(0, {colour_of(0), colour_of(1)});
}

CASE(a_wider_blend_weight_gets_the_weight_that_was_implied) {
    const std::vector<D3DXVECTOR4> vertices(3, {0, 0, 0, 0.25f});
    Mesh copy;
    OK(make_mesh(vertices, D3DFVF_XYZB1, {0, 1, 2})->CloneMeshFVF(D3DXMESH_MANAGED, D3DFVF_XYZB3, dev, copy.out()));
    CHECK(vertices_of<std::array<D3DXVECTOR3, 2>>(copy)[0][1] == D3DXVECTOR3(0.25f, 0.75f, 0));
}

CASE(optimising_one_mesh_spares_another_that_shares_its_vertices) {
    Mesh mesh = cell_mesh({1, 0});
    Mesh sharer;
    VertexBuffer buffers[2];
    OK(mesh->CloneMeshFVF(D3DXMESH_MANAGED | D3DXMESH_VB_SHARE, world_fvf, dev, sharer.out()));
    OK(mesh->GetVertexBuffer(buffers[0].out()));
    OK(sharer->GetVertexBuffer(buffers[1].out()));
    CHECK(buffers[0] == buffers[1]);

    OK(mesh->OptimizeInplace(D3DXMESHOPT_ATTRSORT, nullptr, nullptr, nullptr, nullptr));
    OK(sharer->DrawSubset(1));
    expect(0, {colour_of(0), grey});
}

CASE(new_semantics_take_effect_on_the_next_draw) {
    Mesh mesh = cell_mesh({0, 1});
    D3DVERTEXELEMENT9 declaration[MAX_FVF_DECL_SIZE];
    OK(mesh->DrawSubset(0));
    OK(mesh->GetDeclaration(declaration));
    declaration[2].UsageIndex = 1;
    OK(mesh->UpdateSemantics(declaration));
    CHECK(mesh->GetFVF() == (world_fvf ^ D3DFVF_DIFFUSE ^ D3DFVF_SPECULAR));
    OK(mesh->DrawSubset(1));
    expect(0, {colour_of(0), white});
}

CASE(declarations_are_measured_and_converted) {
    D3DVERTEXELEMENT9 declaration[MAX_FVF_DECL_SIZE];
    D3DVERTEXELEMENT9 output[MAX_FVF_DECL_SIZE];
    DWORD found;
    OK(D3DXDeclaratorFromFVF(world_fvf, declaration));
    CHECK(D3DXGetDeclLength(declaration) == 4);
    CHECK(D3DXGetDeclVertexSize(declaration, 0) == 36 && D3DXGetFVFVertexSize(world_fvf) == 36);

    declaration[3] = {1, 0, D3DDECLTYPE_UNUSED, D3DDECLMETHOD_UV, D3DDECLUSAGE_TEXCOORD, 0};
    INVALID(D3DXFVFFromDeclarator(declaration, &found));
    OK(D3DXGenerateOutputDecl(output, declaration));
    OK(D3DXFVFFromDeclarator(output, &found));
    CHECK(found == world_fvf);
}

// ---- Adjacency and order ----

CASE(adjacency_and_point_reps_turn_into_each_other) {
    Mesh box;
    Blob given;
    Words point_reps(24);
    Words again(36);
    OK(D3DXCreateBox(dev, 1, 2, 3, box.out(), given.out()));
    CHECK(adjacency_of(box, 1e-6f) == words_of(given));
    OK(box->ConvertAdjacencyToPointReps(words_of(given).data(), point_reps.data()));
    CHECK(point_reps == Words{0, 1, 2, 3, 3, 2, 6, 7, 7, 6, 10, 11, 1, 0, 11, 10, 1, 10, 6, 2, 0, 3, 7, 11});
    OK(box->ConvertPointRepsToAdjacency(point_reps.data(), again.data()));
    CHECK(again == words_of(given));
    OK(box->ConvertPointRepsToAdjacency(nullptr, again.data()));
    CHECK(again == adjacency_of(box, -1) && std::count(again.begin(), again.end(), none) == 24);
}

CASE(sorting_splits_the_vertices_that_subsets_share) {
    Mesh mesh = row_of_squares(1, {1, 0});
    Words adjacency = adjacency_of(mesh);
    Words face_remap(2);
    Blob vertex_remap;
    const DWORD keeping_vertices = D3DXMESHOPT_ATTRSORT | D3DXMESHOPT_IGNOREVERTS;
    RETURNS(D3DXERR_CANNOTATTRSORT, mesh->OptimizeInplace(keeping_vertices, nullptr, nullptr, nullptr, nullptr));

    DWORD *both_ways = adjacency.data();
    OK(mesh->OptimizeInplace(D3DXMESHOPT_ATTRSORT, both_ways, both_ways, face_remap.data(), vertex_remap.out()));
    CHECK(indices_of(mesh) == Words{1, 0, 2, 3, 4, 5});
    CHECK(face_remap == Words{1, 0});
    CHECK(words_of(vertex_remap) == Words{3, 1, 2, 0, 1, 2});
    CHECK(adjacency == adjacency_of(mesh));
}

CASE(compacting_drops_unused_faces_and_vertices) {
    Mesh mesh = make_mesh(Points(5, {0, 0, 0}), D3DFVF_XYZ, {UNUSED16, UNUSED16, UNUSED16, 4, 1, 3});
    Mesh compact;
    Blob vertex_remap;
    OK(mesh->Optimize(D3DXMESHOPT_COMPACT | D3DXMESH_SYSTEMMEM, nullptr, nullptr, nullptr, vertex_remap.out(),
                      compact.out()));
    CHECK(compact->GetOptions() == D3DXMESH_SYSTEMMEM && compact->GetNumVertices() == 3);
    CHECK(indices_of(compact) == Words{2, 0, 1});
    CHECK(words_of(vertex_remap) == Words{1, 3, 4, none, none});
    CHECK(mesh->GetNumFaces() == 2);
}

CASE(bare_indices_are_ordered_for_the_cache) {
    const WORD indices[] = {4, 1, 2, 1, 3, 2};
    Words remap(2);
    OK(D3DXOptimizeFaces(indices, 2, 5, FALSE, remap.data()));
    CHECK(remap == Words{1, 0});
    remap.resize(5);
    OK(D3DXOptimizeVertices(indices, 2, 5, FALSE, remap.data()));
    CHECK(remap == Words{4, 1, 2, 3, none});
}

CASE(an_index_past_the_vertices_is_refused_and_changes_nothing) {
    Mesh mesh = make_mesh(Points(3, {0, 0, 0}), D3DFVF_XYZ, {0, 1, 9});
    Words words(3, none);
    INVALID(mesh->GenerateAdjacency(0, words.data()));
    CHECK(reason_has("face 0 has the index 9"));
    INVALID(mesh->ConvertAdjacencyToPointReps(words.data(), words.data()));
    INVALID(mesh->OptimizeInplace(D3DXMESHOPT_VERTEXCACHE, words.data(), nullptr, nullptr, nullptr));
    INVALID(D3DXWeldVertices(mesh, 0, nullptr, nullptr, nullptr, nullptr, nullptr));
    RETURNS(D3DXERR_INVALIDMESH, D3DXValidMesh(mesh, words.data(), nullptr));
    CHECK(indices_of(mesh) == Words{0, 1, 9});
}

CASE(strips_draw_what_their_subset_does) {
    Mesh mesh = cell_mesh({0, 1, 0});
    IndexBuffer indices;
    Blob lengths;
    DWORD index_count;
    DWORD strip_count;
    OK(D3DXWeldVertices(mesh, 0, nullptr, nullptr, nullptr, nullptr, nullptr));
    OK(D3DXConvertMeshSubsetToStrips(mesh, 0, D3DXMESH_IB_MANAGED, indices.out(), &index_count, lengths.out(),
                                     &strip_count));
    CHECK(index_count == 8 && strip_count == 2 && words_of(lengths) == Words{2, 2});

    OK(D3DXConvertMeshSubsetToSingleStrip(mesh, 0, D3DXMESH_IB_MANAGED, indices.out(), &index_count));
    OK(mesh->DrawSubset(99));  // It sets the declaration and the stream.
    OK(dev->SetIndices(indices));
    OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLESTRIP, 0, 0, mesh->GetNumVertices(), 0, index_count - 2));
    expect(0, {colour_of(0), grey, colour_of(2)});
}

// ---- Mending, joining and dividing ----

CASE(welding_joins_only_vertices_within_every_epsilon) {
    const std::vector<D3DXVECTOR4> vertices = {{0, 0, 0, 1},      {1, 0, 0, 1}, {0, 1, 0, 1},
                                               {1.001f, 0, 0, 2}, {1, 1, 0, 1}, {0, 1.001f, 0, 1.1f}};
    D3DXWELDEPSILONS epsilons = {};
    epsilons.Position = 0.01f;
    epsilons.PSize = 0.2f;
    Mesh mesh = make_mesh(vertices, D3DFVF_XYZ | D3DFVF_PSIZE, {0, 1, 2, 3, 4, 5});
    const Words adjacency = adjacency_of(mesh, 0.01f);
    const DWORD flags = D3DXWELDEPSILONS_WELDPARTIALMATCHES;
    OK(D3DXWeldVertices(mesh, flags, &epsilons, adjacency.data(), nullptr, nullptr, nullptr));
    CHECK(indices_of(mesh) == Words{0, 1, 2, 3, 4, 2});
    CHECK(vertices_of<D3DXVECTOR4>(mesh)[3] == D3DXVECTOR4(1, 0, 0, 2));
}

CASE(a_bowtie_is_reported_and_cleaned) {
    Mesh mesh = make_mesh(Points{{0, 0, 0}, {1, 1, 0}, {0, 2, 0}, {2, 0, 0}, {2, 2, 0}}, D3DFVF_XYZ, {0, 1, 2, 1, 3, 4});
    Words adjacency = adjacency_of(mesh);
    Blob messages;
    Mesh cleaned;
    Mesh again;
    RETURNS(D3DXERR_INVALIDMESH, D3DXValidMesh(mesh, adjacency.data(), messages.out()));
    CHECK(std::strstr((char *)messages->GetBufferPointer(), "vertex 1 is a bowtie"));

    OK(D3DXCleanMesh(D3DXCLEAN_BOWTIES, mesh, adjacency.data(), cleaned.out(), adjacency.data(), messages.out()));
    CHECK(!messages && indices_of(cleaned) == Words{0, 1, 2, 5, 3, 4});
    OK(D3DXValidMesh(cleaned, adjacency.data(), nullptr));
    OK(D3DXCleanMesh(D3DXCLEAN_SIMPLIFICATION, cleaned, adjacency.data(), again.out(), adjacency.data(), nullptr));
    CHECK(again == cleaned && references(cleaned) == 2);
}

CASE(faces_that_lie_back_to_back_are_parted) {
    Mesh mesh = make_mesh(Points(3, {0, 0, 0}), D3DFVF_XYZ, {0, 1, 2, 0, 2, 1});
    Words adjacency = {1, 1, 1, 0, 0, 0};
    Mesh cleaned;
    RETURNS(D3DXERR_INVALIDMESH, D3DXValidMesh(mesh, adjacency.data(), nullptr));
    OK(D3DXCleanMesh(D3DXCLEAN_BACKFACING, mesh, adjacency.data(), cleaned.out(), adjacency.data(), nullptr));
    CHECK(adjacency == Words(6, none));
}

CASE(concatenated_meshes_keep_their_subsets_apart_and_move_by_their_matrices) {
    Mesh first = cell_mesh({4});
    Mesh second = cell_mesh({4, 9});
    ID3DXMesh *meshes[] = {first, second};
    const D3DXMATRIX matrices[] = {scale_and_move({1, 1, 1}), scale_and_move({1, 1, 1}, {1, 0, 0})};
    Mesh joined;
    OK(D3DXConcatenateMeshes(meshes, 2, D3DXMESH_MANAGED, matrices, matrices, nullptr, dev, joined.out()));
    CHECK(table_of(joined) == Words{0, 0, 2, 0, 6, 1, 2, 2, 6, 6, 2, 4, 2, 12, 6});
    CHECK(vertices_of<WorldVertex>(joined)[6].u == 1);
    OK(joined->DrawSubset(0));
    OK(joined->DrawSubset(2));
    expect(0, {colour_of(0), grey, grey, colour_of(1)});
}

CASE(a_split_gives_each_part_its_mesh_adjacency_and_remaps) {
    Mesh mesh = row_of_squares(3);
    DWORD count;
    Blob parts;
    Blob arrays[3];
    OK(D3DXSplitMesh(mesh, adjacency_of(mesh).data(), 6, D3DXMESH_MANAGED, &count, parts.out(), arrays[0].out(),
                     arrays[1].out(), arrays[2].out()));
    CHECK(count == 2);
    auto second = [&](int array, int length) {
        const DWORD *start = ((DWORD **)arrays[array]->GetBufferPointer())[1];
        return Words(start, start + length);
    };
    CHECK(second(0, 6) == Words{none, 1, none, none, none, 0});
    CHECK(second(1, 2) == Words{4, 5});
    CHECK(second(2, 4) == Words{2, 3, 6, 7});

    auto meshes = (ID3DXMesh **)parts->GetBufferPointer();
    CHECK(indices_of(meshes[1]) == Words{0, 1, 2, 1, 3, 2});
    CHECK(meshes[0]->Release() == 0 && meshes[1]->Release() == 0);
}

// ---- Normals and tangents ----

struct Framed {
    D3DXVECTOR3 position, normal;
    D3DXVECTOR2 texcoord;
    D3DXVECTOR3 tangent, binormal;
};

// Each vertex is x, y, z, u and v, and its normal is z.
static Mesh framed_mesh(const std::vector<std::array<float, 5>> &corners, const Words &indices) {
    std::vector<Framed> vertices;
    for (auto [x, y, z, u, v] : corners) vertices.push_back({{x, y, z}, {0, 0, 1}, {u, v}, {7, 7, 7}, {7, 7, 7}});
    const DWORD layout = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX3 | D3DFVF_TEXCOORDSIZE3(1) | D3DFVF_TEXCOORDSIZE3(2);
    Mesh mesh = make_mesh(vertices, layout, indices);
    D3DVERTEXELEMENT9 declaration[MAX_FVF_DECL_SIZE];
    OK(mesh->GetDeclaration(declaration));
    declaration[3] = {0, 32, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_TANGENT, 0};
    declaration[4] = {0, 44, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_BINORMAL, 0};
    OK(mesh->UpdateSemantics(declaration));
    return mesh;
}

static Mesh skewed_triangle() { return framed_mesh({{0, 0, 0, 0, 0}, {2, 0, 0, 0.5f, 0}, {1, 3, 0, 0, 0.25f}}, {0, 1, 2}); }

static HRESULT compute_frames(ID3DXMesh *mesh, DWORD options, float normal_edge, ID3DXMesh **result = nullptr,
                              ID3DXBuffer **remap = nullptr) {
    return D3DXComputeTangentFrameEx(mesh, D3DDECLUSAGE_TEXCOORD, 0, D3DDECLUSAGE_TANGENT, 0, D3DDECLUSAGE_BINORMAL, 0,
                                     D3DDECLUSAGE_NORMAL, 0, options, nullptr, -1.01f, -0.01f, normal_edge, result, remap);
}

CASE(each_option_shapes_the_partials_in_its_own_way) {
    const struct {
        DWORD options;
        D3DXVECTOR3 u, v;
    } rows[] = {
        {0, {0.987f, -0.160f, 0}, {0.160f, 0.987f, 0}},
        {D3DXTANGENT_DONT_ORTHOGONALIZE | D3DXTANGENT_DONT_NORMALIZE_PARTIALS, {3.6f, -1.2f, 0}, {0, 12, 0}},
        {D3DXTANGENT_ORTHOGONALIZE_FROM_U, {0.949f, -0.316f, 0}, {0.316f, 0.949f, 0}},
        {D3DXTANGENT_ORTHOGONALIZE_FROM_V, {1, 0, 0}, {0, 1, 0}},
        {D3DXTANGENT_DONT_ORTHOGONALIZE | D3DXTANGENT_WRAP_U, {-0.949f, 0.316f, 0}, {0, 1, 0}},
    };
    for (auto &row : rows) {
        context = text("options %#x", (unsigned)row.options);
        Mesh mesh = skewed_triangle();
        OK(compute_frames(mesh, row.options | D3DXTANGENT_GENERATE_IN_PLACE, -1.01f));
        const Framed vertex = vertices_of<Framed>(mesh)[0];
        CHECK(is_near(vertex.tangent, row.u) && is_near(vertex.binormal, row.v));
    }
}

CASE(the_older_functions_take_the_tangent_from_v) {
    Mesh mesh = skewed_triangle();
    OK(D3DXComputeTangent(mesh, 0, 0, D3DX_DEFAULT, 0, nullptr));
    CHECK(is_near(vertices_of<Framed>(mesh)[0].tangent, {0.316f, 0.949f, 0}));
    CHECK(vertices_of<Framed>(mesh)[0].binormal.x == 7);
    OK(D3DXComputeTangentFrame(mesh, 0));
    CHECK(is_near(vertices_of<Framed>(mesh)[0].binormal, {0.987f, -0.160f, 0}));
}

CASE(a_sharp_edge_splits_its_vertices_but_not_in_place) {
    Mesh mesh = framed_mesh({{0, 0, 0, 0, 0}, {1, 0, 0, 1, 0}, {0, 1, 0, 0, 1}, {0, 1, 3, 1, 2}}, {0, 1, 2, 0, 2, 3});
    Mesh split;
    Blob remap;
    const DWORD options = D3DXTANGENT_CALCULATE_NORMALS;
    RETURNS(D3DXERR_INVALIDDATA, compute_frames(mesh, options | D3DXTANGENT_GENERATE_IN_PLACE, 0.5f));
    CHECK(vertices_of<Framed>(mesh)[0].tangent.x == 7);

    OK(compute_frames(mesh, options, 0.5f, split.out(), remap.out()));
    CHECK(words_of(remap) == Words{0, 1, 2, 3, 0, 2} && indices_of(split) == Words{0, 1, 2, 4, 5, 3});
    CHECK(is_near(vertices_of<Framed>(split)[4].normal, {1, 0, 0}));
    OK(D3DXComputeNormals(mesh, nullptr));
    CHECK(is_near(vertices_of<Framed>(mesh)[0].normal, {0.622f, 0, 0.783f}));
}

// ---- Bounds, rays and shapes ----

CASE(a_ray_gives_its_nearest_hit_and_all_of_them) {
    Mesh box;
    Blob all;
    BOOL is_hit;
    D3DXINTERSECTINFO nearest;
    DWORD count;
    const D3DXVECTOR3 origin(0.5f, 0.25f, -5);
    const D3DXVECTOR3 direction(0, 0, 2);
    OK(D3DXCreateBox(dev, 2, 2, 2, box.out(), nullptr));
    OK(D3DXIntersect(box, &origin, &direction, &is_hit, &nearest.FaceIndex, &nearest.U, &nearest.V, &nearest.Dist,
                     all.out(), &count));
    CHECK(is_hit && nearest.FaceIndex == 11 && nearest.U == 0.125f && nearest.V == 0.25f && nearest.Dist == 2);
    const auto *hits = (D3DXINTERSECTINFO *)all->GetBufferPointer();
    CHECK(count == 2 && hits[0].FaceIndex == 8 && hits[0].Dist == 3 && hits[1].FaceIndex == 11);

    OK(D3DXIntersectSubset(box, 1, &origin, &direction, &is_hit, nullptr, nullptr, nullptr, nullptr, all.out(), &count));
    CHECK(!is_hit && !all && count == 0);
}

CASE(bounds_hold_their_points_and_stop_rays) {
    const D3DXVECTOR4 points[] = {{0, 0, 0, 9}, {6, 0, 0, 9}, {0, 3, 0, 9}};
    const D3DXVECTOR3 origin(1, 1, -9);
    const D3DXVECTOR3 towards(0, 0, 1);
    const D3DXVECTOR3 away = -towards;
    D3DXVECTOR3 low, high, center;
    float radius;
    OK(D3DXComputeBoundingBox((const D3DXVECTOR3 *)points, 3, sizeof *points, &low, &high));
    OK(D3DXComputeBoundingSphere((const D3DXVECTOR3 *)points, 3, sizeof *points, &center, &radius));
    CHECK(low == D3DXVECTOR3(0, 0, 0) && high == D3DXVECTOR3(6, 3, 0));
    CHECK(center == D3DXVECTOR3(2, 1, 0) && radius == std::sqrt(17.0f));
    CHECK(D3DXBoxBoundProbe(&low, &high, &origin, &towards) && !D3DXBoxBoundProbe(&low, &high, &origin, &away));
    CHECK(D3DXSphereBoundProbe(&center, radius, &origin, &towards));
    CHECK(!D3DXSphereBoundProbe(&center, radius, &origin, &away));
}

CASE(every_shape_is_valid_and_has_the_counts_of_d3dx) {
    Mesh mesh;
    Blob adjacency;
    auto expect_shape = [&](HRESULT created, DWORD vertices, DWORD faces) {
        context = text("the shape of %u faces", (unsigned)faces);
        OK(created);
        CHECK(mesh->GetNumVertices() == vertices && mesh->GetNumFaces() == faces);
        CHECK(mesh->GetFVF() == (D3DFVF_XYZ | D3DFVF_NORMAL));
        OK(D3DXValidMesh(mesh, words_of(adjacency).data(), nullptr));
    };
    expect_shape(D3DXCreatePolygon(dev, 1, 5, mesh.out(), adjacency.out()), 6, 5);
    expect_shape(D3DXCreateBox(dev, 0, 0, 0, mesh.out(), adjacency.out()), 24, 12);
    expect_shape(D3DXCreateCylinder(dev, 1, 0, 2, 5, 3, mesh.out(), adjacency.out()), 32, 40);
    expect_shape(D3DXCreateSphere(dev, 1, 5, 4, mesh.out(), adjacency.out()), 17, 30);
    expect_shape(D3DXCreateTorus(dev, 1, 2, 4, 6, mesh.out(), adjacency.out()), 24, 48);
    expect_shape(D3DXCreateTeapot(dev, mesh.out(), adjacency.out()), 1178, 2256);
}
