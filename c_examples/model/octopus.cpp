// Models, rigs and animates the octopus. At rest its arms lie straight out, each along the x axis of its bones.
#include <algorithm>
#include <cmath>
#include <deque>
#include <string>
#include <vector>

#include "assets.h"

namespace {

constexpr int ARMS = 8;
constexpr int BONES_PER_ARM = 14;
constexpr float BONE_LENGTH = 0.27f;
constexpr float ARM_START = 0.25f;
constexpr int KEYS = 32;
constexpr double TICKS_PER_SECOND = 4800;

enum : DWORD { BODY_MATERIAL, ARM_MATERIAL };
enum : DWORD { HEAD_BONE, MANTLE_BONE, FIRST_ARM_BONE };

struct Vertex {
    D3DXVECTOR3 position;
    D3DXVECTOR3 normal;
    D3DXVECTOR2 texture;
};

constexpr DWORD VERTEX_FORMAT = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1;

struct Bone {
    std::string name;
    D3DXFRAME frame;
    D3DXMATRIX to_model;
    std::vector<DWORD> vertices;
    std::vector<float> weights;
};

struct Octopus {
    // A deque, since frames point at each other.
    std::deque<Bone> bones;
    std::vector<Vertex> vertices;
    std::vector<WORD> indices;
    std::vector<DWORD> face_materials;

    void add_bone(const std::string &name, Bone *parent, const D3DXMATRIX &to_parent) {
        bones.push_back({name, {}, parent ? to_parent * parent->to_model : to_parent, {}, {}});
        Bone &bone = bones.back();
        bone.frame = {&bone.name[0], to_parent, nullptr, nullptr, nullptr};
        if (parent) CHECK(D3DXFrameAppendChild(&parent->frame, &bone.frame));
    }

    // Adds a vertex that follows `bone`, and by `share` the bone after it.
    void add_vertex(const D3DXVECTOR3 &position, const D3DXVECTOR2 &texture, DWORD bone, float share) {
        for (const float weight : {1 - share, share}) {
            if (weight > 0) {
                bones[bone].vertices.push_back(static_cast<DWORD>(vertices.size()));
                bones[bone].weights.push_back(weight);
            }
            bone++;
        }
        vertices.push_back({position, {0, 0, 0}, texture});
    }

    // Adds a tube. `add_point(u, v)` adds each vertex, where u goes round from 0 to 1, and v along.
    template <class AddPoint> void add_tube(int sides, int lengths, DWORD material, const AddPoint &add_point) {
        const int first = static_cast<int>(vertices.size());
        const int ring = sides + 1;
        for (int length = 0; length <= lengths; length++) {
            for (int side = 0; side <= sides; side++) {
                add_point(static_cast<float>(side) / sides, static_cast<float>(length) / lengths);
                if (length == lengths || side == sides) continue;
                for (const int corner : {0, 1, ring, 1, ring + 1, ring})
                    indices.push_back(static_cast<WORD>(first + length * ring + side + corner));
                face_materials.insert(face_materials.end(), 2, material);
            }
        }
    }
};

float bump(float distance) { return std::exp(-distance * distance); }

// A round mantle that leans back from a narrower head. The eyes bulge where the texture has them.
void add_body(Octopus &octopus) {
    octopus.add_bone("Head", nullptr, identity());
    octopus.add_bone("Mantle", &octopus.bones[HEAD_BONE], translation({0, 0.9f, 0}));
    octopus.add_tube(72, 56, BODY_MATERIAL, [&](float u, float v) {
        const float height = 1.1f + 1.35f * std::cos(D3DX_PI * v);
        const float eyes = bump(std::hypot((std::fabs(u - 0.5f) - 0.095f) * 1.1f, v - 0.655f) / 0.06f);
        const float girth = 1.08f - 0.36f * bump((v - 0.66f) / 0.17f) + 0.6f * bump((v - 0.88f) / 0.1f) + 0.2f * eyes;
        const float radius = girth * std::sin(D3DX_PI * v);
        const float above_head = std::max(height - 0.6f, 0.0f);
        const float lean = 0.2f * above_head * above_head;
        const float angle = 2 * D3DX_PI * u;
        const D3DXVECTOR3 position(-radius * std::sin(angle), height, radius * std::cos(angle) + lean);
        octopus.add_vertex(position, {u, v}, HEAD_BONE, std::min(above_head, 1.0f));
    });
}

void add_arm(Octopus &octopus, int arm) {
    const DWORD first_bone = static_cast<DWORD>(octopus.bones.size());
    D3DXMATRIX turn;
    D3DXMatrixRotationY(&turn, 2 * D3DX_PI * (arm + 0.5f) / ARMS);
    for (int bone = 0; bone < BONES_PER_ARM; bone++) {
        const std::string name = "Arm" + std::to_string(arm) + "_" + std::to_string(bone);
        if (bone == 0) octopus.add_bone(name, &octopus.bones[HEAD_BONE], translation({ARM_START, 0, 0}) * turn);
        else octopus.add_bone(name, &octopus.bones.back(), translation({BONE_LENGTH, 0, 0}));
    }
    octopus.add_tube(16, 4 * BONES_PER_ARM, ARM_MATERIAL, [&](float u, float v) {
        const float radius = v < 1 ? 0.03f + 0.25f * std::pow(1 - v, 1.2f) : 0;
        const float angle = 2 * D3DX_PI * u;
        D3DXVECTOR3 position(v * BONES_PER_ARM * BONE_LENGTH, radius * std::cos(angle), radius * std::sin(angle));
        D3DXVec3TransformCoord(&position, &position, &octopus.bones[first_bone].to_model);
        // The middle of a bone follows that bone alone.
        const float along = std::min(std::max(v * BONES_PER_ARM - 0.5f, 0.0f), BONES_PER_ARM - 1.0f);
        const DWORD bone = static_cast<DWORD>(along);
        octopus.add_vertex(position, {u, 2 * v + 3 * v * v}, first_bone + bone, along - bone);
    });
}

struct Pose {
    // In radians, from the bone's direction at rest.
    float lift;
    float sway;
    float scale;
    float rise;
};

// Gives the pose of a bone at a phase from 0 to 2 pi.
using Motion = Pose (*)(DWORD bone, float phase);

// Each arm hangs, curls at its tip, and carries waves of its own.
Pose drift(DWORD bone, float phase) {
    if (bone == HEAD_BONE) return {0.05f * std::sin(phase), 0, 1, 0.08f * std::sin(phase)};
    if (bone == MANTLE_BONE) return {0.08f * std::cos(phase), 0, 1 + 0.03f * std::sin(2 * phase), 0};
    const DWORD arm = (bone - FIRST_ARM_BONE) / BONES_PER_ARM;
    const float along = static_cast<float>((bone - FIRST_ARM_BONE) % BONES_PER_ARM) / BONES_PER_ARM;
    const float own_phase = phase + 2.4f * arm;
    const float curl = along * along * (0.85f + 0.3f * std::sin(own_phase));
    const float hang = -0.42f * bump(along / 0.12f);
    return {hang + curl + 0.1f * std::sin(own_phase - 7 * along), 0.2f * along * std::cos(own_phase - 5 * along), 1, 0};
}

// The arms open and close together, and each stroke lifts the body.
Pose swim(DWORD bone, float phase) {
    if (bone == HEAD_BONE) return {0, 0, 1, 0.2f - 0.25f * std::sin(phase + 0.6f)};
    if (bone == MANTLE_BONE) return {0, 0, 1 + 0.08f * std::sin(phase), 0};
    const float along = static_cast<float>((bone - FIRST_ARM_BONE) % BONES_PER_ARM) / BONES_PER_ARM;
    const float hang = (-0.3f + 0.15f * std::sin(phase)) * bump(along / 0.14f);
    return {hang + 0.45f * along * along + 0.3f * along * std::sin(phase - 5 * along), 0, 1, 0};
}

void add_motion(ID3DXAnimationController *controller, const Octopus &octopus, const char *name, double seconds,
                Motion motion) {
    const UINT bone_count = static_cast<UINT>(octopus.bones.size());
    Owned<ID3DXKeyframedAnimationSet> set;
    CHECK(D3DXCreateKeyframedAnimationSet(name, TICKS_PER_SECOND, D3DXPLAY_LOOP, bone_count, 0, nullptr, &set));
    for (DWORD bone = 0; bone < bone_count; bone++) {
        D3DXVECTOR3 rest_scale;
        D3DXQUATERNION rest_rotation;
        D3DXVECTOR3 rest_place;
        CHECK(D3DXMatrixDecompose(&rest_scale, &rest_rotation, &rest_place,
                                  &octopus.bones[bone].frame.TransformationMatrix));
        D3DXKEY_VECTOR3 scales[KEYS + 1];
        D3DXKEY_QUATERNION rotations[KEYS + 1];
        D3DXKEY_VECTOR3 places[KEYS + 1];
        for (int key = 0; key <= KEYS; key++) {
            const float time = static_cast<float>(seconds * TICKS_PER_SECOND * key / KEYS);
            const Pose pose = motion(bone, 2 * D3DX_PI * key / KEYS);
            D3DXQUATERNION rotation;
            rotation = *D3DXQuaternionRotationYawPitchRoll(&rotation, pose.sway, 0, pose.lift) * rest_rotation;
            scales[key] = {time, rest_scale * pose.scale};
            // A key holds the inverse of its rotation.
            rotations[key] = {time, *D3DXQuaternionConjugate(&rotation, &rotation)};
            places[key] = {time, rest_place + D3DXVECTOR3(0, pose.rise, 0)};
        }
        CHECK(set->RegisterAnimationSRTKeys(octopus.bones[bone].name.c_str(), KEYS + 1, KEYS + 1, KEYS + 1, scales,
                                            rotations, places, nullptr));
    }
    CHECK(controller->RegisterAnimationSet(set));
}

void fill_mesh(ID3DXMesh *mesh, const Octopus &octopus) {
    void *vertices;
    void *indices;
    DWORD *attributes;
    CHECK(mesh->LockVertexBuffer(0, &vertices));
    CHECK(mesh->LockIndexBuffer(0, &indices));
    CHECK(mesh->LockAttributeBuffer(0, &attributes));
    std::copy(octopus.vertices.begin(), octopus.vertices.end(), static_cast<Vertex *>(vertices));
    std::copy(octopus.indices.begin(), octopus.indices.end(), static_cast<WORD *>(indices));
    std::copy(octopus.face_materials.begin(), octopus.face_materials.end(), attributes);
    CHECK(mesh->UnlockAttributeBuffer());
    CHECK(mesh->UnlockIndexBuffer());
    CHECK(mesh->UnlockVertexBuffer());
}

void fill_skin(ID3DXSkinInfo *skin, const Octopus &octopus) {
    for (DWORD index = 0; index < octopus.bones.size(); index++) {
        const Bone &bone = octopus.bones[index];
        const DWORD count = static_cast<DWORD>(bone.vertices.size());
        D3DXMATRIX from_model;
        CHECK(skin->SetBoneName(index, bone.name.c_str()));
        CHECK(skin->SetBoneOffsetMatrix(index, D3DXMatrixInverse(&from_model, nullptr, &bone.to_model)));
        CHECK(skin->SetBoneInfluence(index, count, bone.vertices.data(), bone.weights.data()));
    }
}

}  // namespace

void save_octopus(IDirect3DDevice9 *device) {
    Octopus octopus;
    add_body(octopus);
    for (int arm = 0; arm < ARMS; arm++) add_arm(octopus, arm);
    const DWORD face_count = static_cast<DWORD>(octopus.face_materials.size());
    const DWORD vertex_count = static_cast<DWORD>(octopus.vertices.size());
    const DWORD bone_count = static_cast<DWORD>(octopus.bones.size());

    Owned<ID3DXMesh> mesh;
    std::vector<DWORD> adjacency(3 * face_count);
    CHECK(D3DXCreateMeshFVF(face_count, vertex_count, D3DXMESH_SYSTEMMEM, VERTEX_FORMAT, device, &mesh));
    fill_mesh(mesh, octopus);
    CHECK(mesh->GenerateAdjacency(1e-5f, adjacency.data()));
    CHECK(D3DXComputeNormals(mesh, adjacency.data()));

    Owned<ID3DXSkinInfo> skin;
    CHECK(D3DXCreateSkinInfoFVF(vertex_count, VERTEX_FORMAT, bone_count, &skin));
    fill_skin(skin, octopus);

    Owned<ID3DXAnimationController> controller;
    CHECK(D3DXCreateAnimationController(bone_count, /* sets */ 2, /* tracks */ 1, /* events */ 1, &controller));
    add_motion(controller, octopus, "Swim", /* seconds */ 2.5, swim);
    add_motion(controller, octopus, "Drift", /* seconds */ 5, drift);

    char body_file[] = BODY_FILE;
    char arm_file[] = ARM_FILE;
    D3DMATERIAL9 wet = {};
    wet.Diffuse = {1, 1, 1, 1};
    wet.Specular = {0.4f, 0.4f, 0.4f, 1};
    wet.Power = 24;
    D3DXMATERIAL materials[] = {{wet, body_file}, {wet, arm_file}};

    D3DXMESHCONTAINER container = {};
    container.MeshData.Type = D3DXMESHTYPE_MESH;
    container.MeshData.pMesh = mesh;
    container.pMaterials = materials;
    container.NumMaterials = 2;
    container.pAdjacency = adjacency.data();
    container.pSkinInfo = skin;
    D3DXFRAME &root = octopus.bones[HEAD_BONE].frame;
    root.pMeshContainer = &container;
    const DWORD format = D3DXF_FILEFORMAT_BINARY | D3DXF_FILEFORMAT_COMPRESSED;
    CHECK(D3DXSaveMeshHierarchyToFileA(OCTOPUS_FILE, format, &root, controller, nullptr));
}
