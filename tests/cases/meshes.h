// Meshes that are made in one line and read back as vectors, for the cases of D3DX's meshes and skins.
#pragma once

#include <d3dx9.h>

#include "harness.h"

using Mesh = Com<ID3DXMesh>;
using Blob = Com<ID3DXBuffer>;
using Words = std::vector<DWORD>;
using Points = std::vector<D3DXVECTOR3>;

constexpr DWORD none = UNUSED32;

template <class V>
Mesh make_mesh(const std::vector<V> &vertices, DWORD layout, const Words &indices, const Words &attributes = {}) {
    Mesh mesh;
    void *data;
    OK(D3DXCreateMeshFVF(indices.size() / 3, vertices.size(), D3DXMESH_MANAGED, layout, dev, mesh.out()));
    OK(mesh->LockVertexBuffer(0, &data));
    std::copy(vertices.begin(), vertices.end(), (V *)data);
    OK(mesh->UnlockVertexBuffer());
    OK(mesh->LockIndexBuffer(0, &data));
    std::copy(indices.begin(), indices.end(), (WORD *)data);
    OK(mesh->UnlockIndexBuffer());
    OK(mesh->LockAttributeBuffer(0, (DWORD **)&data));
    std::copy(attributes.begin(), attributes.end(), (DWORD *)data);
    OK(mesh->UnlockAttributeBuffer());
    return mesh;
}

template <class V> std::vector<V> vertices_of(ID3DXMesh *mesh) {
    V *data;
    CHECK(mesh->GetNumBytesPerVertex() == sizeof(V));
    OK(mesh->LockVertexBuffer(D3DLOCK_READONLY, (void **)&data));
    std::vector<V> vertices(data, data + mesh->GetNumVertices());
    OK(mesh->UnlockVertexBuffer());
    return vertices;
}

inline Words indices_of(ID3DXMesh *mesh) {
    void *data;
    const DWORD count = 3 * mesh->GetNumFaces();
    const bool is_wide = mesh->GetOptions() & D3DXMESH_32BIT;
    OK(mesh->LockIndexBuffer(D3DLOCK_READONLY, &data));
    Words indices = is_wide ? Words((DWORD *)data, (DWORD *)data + count) : Words((WORD *)data, (WORD *)data + count);
    OK(mesh->UnlockIndexBuffer());
    return indices;
}

inline Words words_of(ID3DXBuffer *buffer) {
    const DWORD *data = (DWORD *)buffer->GetBufferPointer();
    return {data, data + buffer->GetBufferSize() / sizeof(DWORD)};
}

// The five numbers of each range, one after another.
inline Words table_of(ID3DXMesh *mesh) {
    DWORD count;
    OK(mesh->GetAttributeTable(nullptr, &count));
    Words table(5 * count);
    OK(mesh->GetAttributeTable((D3DXATTRIBUTERANGE *)table.data(), &count));
    return table;
}

inline Words adjacency_of(ID3DXMesh *mesh, float epsilon = 0) {
    Words adjacency(3 * mesh->GetNumFaces());
    OK(mesh->GenerateAdjacency(epsilon, adjacency.data()));
    return adjacency;
}

inline bool is_near(const D3DXVECTOR3 &one, const D3DXVECTOR3 &other) {
    const D3DXVECTOR3 difference = one - other;
    return D3DXVec3Length(&difference) < 0.002f;
}

// A row of squares along x, two faces each. The bottom corners come first.
inline Mesh row_of_squares(DWORD squares, const Words &attributes = {}) {
    Points corners;
    Words indices;
    for (DWORD y = 0; y < 2; y++)
        for (DWORD x = 0; x <= squares; x++) corners.push_back({float(x), float(y), 0});
    for (DWORD left = 0; left < squares; left++) {
        const DWORD above = left + squares + 1;
        indices.insert(indices.end(), {left, left + 1, above, left + 1, above + 1, above});
    }
    return make_mesh(corners, D3DFVF_XYZ, indices, attributes);
}

// A quad on each of the first cells, with these attributes and a colour for each cell.
inline Mesh cell_mesh(const Words &attributes) {
    std::vector<WorldVertex> vertices;
    Words indices;
    Words by_face;
    for (DWORD cell = 0; cell < attributes.size(); cell++) {
        for (const WorldVertex &corner : untransformed(quad(cell, colour_of(cell)))) {
            indices.push_back(vertices.size());
            vertices.push_back(corner);
        }
        by_face.insert(by_face.end(), 2, attributes[cell]);
    }
    return make_mesh(vertices, world_fvf, indices, by_face);
}
