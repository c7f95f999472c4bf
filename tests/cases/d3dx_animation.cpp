// Animation sets and the controller.
#include "harness/models.h"

using namespace d3d9;

using KeyframedSet = Com<ID3DXKeyframedAnimationSet>;

constexpr double ticks_per_second = 10;

void *word(size_t number) { return reinterpret_cast<void *>(number); }

// In two seconds it takes the frame "a" from `from` to `to`.
KeyframedSet slide(const D3DXVECTOR3 &from, const D3DXVECTOR3 &to, D3DXPLAYBACK_TYPE playback = D3DXPLAY_LOOP,
                   const std::vector<D3DXKEY_CALLBACK> &callbacks = {}) {
    const D3DXKEY_VECTOR3 keys[] = {{0, from}, {20, to}};
    KeyframedSet set;
    OK(D3DXCreateKeyframedAnimationSet("Slide", ticks_per_second, playback, 2, UINT(callbacks.size()), callbacks.data(),
                                       set.out()));
    OK(set->RegisterAnimationSRTKeys("a", 0, 0, 2, nullptr, nullptr, keys, nullptr));
    return set;
}

KeyframedSet standing_at(const D3DXVECTOR3 &place) { return slide(place, place); }

D3DXVECTOR3 place_at(ID3DXAnimationSet *set, double position) {
    D3DXVECTOR3 scale;
    D3DXQUATERNION rotation;
    D3DXVECTOR3 place;
    OK(set->GetSRT(set->GetPeriodicPosition(position), 0, &scale, &rotation, &place));
    return place;
}

// A controller with the output "a". Its handler lists the callbacks' data.
struct Player : ID3DXAnimationCallbackHandler {
    Com<ID3DXAnimationController> controller;
    D3DXMATRIX matrix;
    D3DXVECTOR3 place = {9, 9, 9};
    std::string calls;
    std::function<void()> on_call = [] {};

    Player() {
        OK(D3DXCreateAnimationController(/* outputs */ 2, /* sets */ 3, /* tracks */ 3, /* events */ 4,
                                         controller.out()));
        OK(controller->RegisterAnimationOutput("a", &matrix, nullptr, nullptr, &place));
    }

    ID3DXAnimationController *operator->() const { return controller; }

    void play(UINT track, ID3DXAnimationSet *set, float weight = 1, D3DXPRIORITY_TYPE priority = D3DXPRIORITY_LOW) {
        D3DXTRACK_DESC desc = {priority, weight, /* speed */ 1, /* position */ 0, /* enabled */ TRUE};
        OK(controller->RegisterAnimationSet(set));
        OK(controller->SetTrackAnimationSet(track, set));
        OK(controller->SetTrackDesc(track, &desc));
    }

    D3DXVECTOR3 after(double seconds) {
        OK(controller->AdvanceTime(seconds, this));
        return place;
    }

    D3DXTRACK_DESC first_track() const {
        D3DXTRACK_DESC desc;
        OK(controller->GetTrackDesc(0, &desc));
        return desc;
    }

    STDMETHOD(HandleCallback)(UINT, void *data) override {
        calls += std::to_string(reinterpret_cast<size_t>(data));
        on_call();
        return S_OK;
    }
};

CASE(playback_says_what_comes_after_the_period) {
    CHECK(is_near(place_at(slide({0, 0, 0}, {4, 0, 0}, D3DXPLAY_LOOP), 2.5), {1, 0, 0}));
    CHECK(is_near(place_at(slide({0, 0, 0}, {4, 0, 0}, D3DXPLAY_LOOP), -0.5), {3, 0, 0}));
    CHECK(is_near(place_at(slide({0, 0, 0}, {4, 0, 0}, D3DXPLAY_ONCE), 2.5), {4, 0, 0}));
    CHECK(is_near(place_at(slide({0, 0, 0}, {4, 0, 0}, D3DXPLAY_PINGPONG), 2.5), {3, 0, 0}));
}

CASE(a_rotation_key_holds_the_inverse_and_keys_are_joined_by_their_chord) {
    const auto set = standing_at({0, 0, 0});
    const D3DXKEY_QUATERNION keys[] = {{0, {0, 0, 0, 1}}, {20, {0, 0, -0.8f, -0.6f}}};
    DWORD index;
    D3DXVECTOR3 scale;
    D3DXQUATERNION rotation;
    D3DXVECTOR3 place;
    OK(set->RegisterAnimationSRTKeys("b", 0, 2, 0, nullptr, keys, nullptr, &index));
    OK(set->GetSRT(0.75, index, &scale, &rotation, &place));
    CHECK(is_near(rotation.z, 0.6) && is_near(rotation.w, 0.8) && is_near(scale, {1, 1, 1}));
    INVALID(set->RegisterAnimationSRTKeys("no room", 0, 2, 0, nullptr, keys, nullptr, &index));
}

CASE(changing_the_keys_changes_the_period) {
    const auto set = slide({0, 0, 0}, {4, 0, 0});
    D3DXKEY_VECTOR3 key = {40, {8, 0, 0}};
    OK(set->SetTranslationKey(0, 1, &key));
    CHECK(set->GetPeriod() == 4);
    OK(set->UnregisterTranslationKey(0, 1));
    CHECK(set->GetPeriod() == 1 && set->GetNumTranslationKeys(0) == 1);
    RETURNS(D3DXERR_CANNOTREMOVELASTITEM, set->UnregisterTranslationKey(0, 0));
    INVALID(set->GetTranslationKey(0, 1, &key));
}

CASE(weights_count_against_each_other_within_a_priority) {
    Player player;
    player.play(0, standing_at({8, 0, 0}), 0);
    CHECK(is_near(player.after(0), {9, 9, 9}));
    OK(player->SetTrackWeight(0, 0.1f));
    CHECK(is_near(player.after(0), {8, 0, 0}));
    player.play(1, standing_at({0, 8, 0}), 0.3f);
    player.play(2, standing_at({0, 0, 8}), 5, D3DXPRIORITY_HIGH);
    CHECK(is_near(player.after(0), {2, 6, 0}));
    OK(player->SetPriorityBlend(0.25f));
    CHECK(is_near(player.after(0), {1.5f, 4.5f, 2}) && is_near(player.matrix._43, 2));
    OK(player->SetTrackEnable(1, FALSE));
    CHECK(is_near(player.after(0), {6, 0, 2}));
    INVALID(player->SetPriorityBlend(2));
    INVALID(player->AdvanceTime(-1, nullptr));
}

CASE(a_position_is_the_integral_of_its_keyed_speed_however_time_is_cut) {
    for (const int steps : {1, 7}) {
        Player player;
        player.play(0, standing_at({0, 0, 0}));
        player->KeyTrackSpeed(0, 3, /* start */ 1, /* duration */ 2, D3DXTRANSITION_LINEAR);
        player->KeyTrackSpeed(0, 1, /* start */ 5, /* duration */ 4, D3DXTRANSITION_EASEINEASEOUT);
        for (int step = 0; step < steps; step++) player.after(6.0 / steps);
        CHECK(is_near(player.first_track().Speed, 2.6875) && is_near(player.first_track().Position, 13.890625));
    }
}

CASE(events_start_in_order_and_end) {
    Player player;
    player.play(0, standing_at({0, 0, 0}));
    const D3DXEVENTHANDLE stop = player->KeyTrackEnable(0, FALSE, 5);
    const D3DXEVENTHANDLE fade = player->KeyTrackWeight(0, 0, 1, 4, D3DXTRANSITION_LINEAR);
    const D3DXEVENTHANDLE jump = player->KeyTrackPosition(0, 0.5, 4);
    const D3DXEVENTHANDLE blend = player->KeyPriorityBlend(1, 0, 8, D3DXTRANSITION_LINEAR);
    CHECK(player->KeyTrackPosition(0, 0, 9) == 0 && reason_has("4 events"));
    CHECK(player->GetUpcomingTrackEvent(0, 0) == fade && player->GetUpcomingTrackEvent(0, jump) == stop);

    player.after(2);
    OK(player->ResetTime());
    D3DXEVENT_DESC desc;
    OK(player->GetEventDesc(jump, &desc));
    CHECK(desc.Type == D3DXEVENT_TRACKPOSITION && desc.StartTime == 2 && desc.Position == 0.5);
    CHECK(player->GetCurrentTrackEvent(0, D3DXEVENT_TRACKWEIGHT) == fade && player->GetCurrentPriorityBlend() == blend);
    CHECK(is_near(player.first_track().Weight, 0.75));

    player.after(4);
    CHECK(!player.first_track().Enable && is_near(player.first_track().Position, 1.5));
    RETURNS(E_FAIL, player->ValidateEvent(fade));
    OK(player->UnkeyEvent(blend));
    player.after(1);
    CHECK(is_near(player->GetPriorityBlend(), 0.75));
}

CASE(a_ramp_ends_when_another_starts_within_it_or_its_value_is_set) {
    Player player;
    player.play(0, standing_at({0, 0, 0}));
    const D3DXEVENTHANDLE first = player->KeyTrackWeight(0, 0, 0, 4, D3DXTRANSITION_LINEAR);
    const D3DXEVENTHANDLE second = player->KeyTrackWeight(0, 3, 2, 4, D3DXTRANSITION_LINEAR);
    RETURNS(E_FAIL, player->ValidateEvent(first));
    player.after(3);
    CHECK(is_near(player.first_track().Weight, 1.5));
    OK(player->SetTrackWeight(0, 7));
    RETURNS(E_FAIL, player->ValidateEvent(second));
}

CASE(each_callback_key_that_a_track_passes_is_handled_once) {
    const std::vector<D3DXKEY_CALLBACK> keys = {{0, word(1)}, {5, word(2)}, {20, word(3)}};
    const std::pair<D3DXPLAYBACK_TYPE, const char *> rows[] = {
        {D3DXPLAY_LOOP, "12312312"}, {D3DXPLAY_ONCE, "123"}, {D3DXPLAY_PINGPONG, "123212"}};
    for (const auto &[playback, wanted] : rows) {
        for (const int steps : {1, 20}) {
            Player player;
            player.play(0, slide({0, 0, 0}, {4, 0, 0}, playback, keys));
            for (int step = 0; step < steps; step++) player.after(5.0 / steps);
            context = text("playback %d in %d steps gave %s", playback, steps, player.calls.c_str());
            CHECK(player.calls == wanted);
        }
    }
}

CASE(a_handler_may_change_the_controller_before_the_outputs_are_written) {
    Player player;
    player.play(0, slide({0, 0, 0}, {4, 0, 0}, D3DXPLAY_LOOP, {{15, word(1)}}));
    player.on_call = [&] { player.play(0, standing_at({0, 5, 0})); };
    OK(player->SetTrackSpeed(0, -1));
    CHECK(is_near(player.after(1), {0, 5, 0}) && player.calls == "1");
}

// Its frame is at x = position, and it has a callback at each whole second.
struct OwnSet : ID3DXAnimationSet {
    ULONG count = 1;

    STDMETHOD(QueryInterface)(REFIID, void **) override { return E_NOINTERFACE; }
    STDMETHOD_(ULONG, AddRef)() override { return ++count; }
    STDMETHOD_(ULONG, Release)() override { return --count; }
    STDMETHOD_(LPCSTR, GetName)() override { return "Own"; }
    STDMETHOD_(DOUBLE, GetPeriod)() override { return 100; }
    STDMETHOD_(DOUBLE, GetPeriodicPosition)(DOUBLE position) override { return position; }
    STDMETHOD_(UINT, GetNumAnimations)() override { return 1; }
    STDMETHOD(GetAnimationNameByIndex)(UINT, LPCSTR *name) override {
        *name = "a";
        return S_OK;
    }
    STDMETHOD(GetAnimationIndexByName)(LPCSTR name, UINT *index) override {
        *index = 0;
        return std::strcmp(name, "a") ? D3DERR_NOTFOUND : S_OK;
    }
    STDMETHOD(GetSRT)(DOUBLE position, UINT, D3DXVECTOR3 *scale, D3DXQUATERNION *rotation,
                      D3DXVECTOR3 *place) override {
        *scale = {1, 1, 1};
        *rotation = {0, 0, 0, 1};
        *place = {float(position), 0, 0};
        return S_OK;
    }
    STDMETHOD(GetCallback)(DOUBLE position, DWORD flags, DOUBLE *found, void **data) override {
        const bool excludes_start = flags & D3DXCALLBACK_SEARCH_EXCLUDING_INITIAL_POSITION;
        *found = excludes_start ? std::floor(position) + 1 : std::ceil(position);
        *data = word(size_t(*found));
        return S_OK;
    }
};

CASE(a_set_that_the_application_implements_plays_too) {
    OwnSet set;
    Player player;
    Com<ID3DXAnimationSet> found;
    player.play(0, &set);
    CHECK(is_near(player.after(2.5), {2.5f, 0, 0}) && player.calls == "012");
    OK(player->GetAnimationSetByName("own", found.out()));
    found.release();
    OK(player->UnregisterAnimationSet(&set));
    OK(player->GetTrackAnimationSet(0, found.out()));
    CHECK(set.count == 1 && !found);
    INVALID(player->SetTrackAnimationSet(0, &set));
}

CASE(a_clone_goes_on_from_the_same_state_and_can_be_given_its_own_outputs) {
    Player player;
    Com<ID3DXAnimationController> clone;
    D3DXVECTOR3 own_place;
    player.play(0, slide({0, 0, 0}, {4, 0, 0}));
    player->KeyTrackSpeed(0, 0, /* start */ 1, /* duration */ 0, D3DXTRANSITION_LINEAR);
    player.after(0.5);
    OK(player->CloneAnimationController(2, 3, 8, 4, clone.out()));
    OK(clone->RegisterAnimationOutput("a", nullptr, nullptr, nullptr, &own_place));
    OK(clone->AdvanceTime(1, nullptr));
    CHECK(clone->GetMaxNumTracks() == 8 && is_near(own_place, {2, 0, 0}) && is_near(player.place, {1, 0, 0}));
}

CASE(a_playing_set_may_gain_and_lose_animations) {
    Player player;
    const auto set = standing_at({1, 0, 0});
    const D3DXKEY_VECTOR3 key = {0, {0, 2, 0}};
    player.play(0, set);
    player.after(0);
    OK(set->UnregisterAnimation(0));
    OK(set->RegisterAnimationSRTKeys("b", 0, 0, 1, nullptr, nullptr, &key, nullptr));
    CHECK(is_near(player.after(0), {1, 0, 0}));
    OK(player->RegisterAnimationOutput("b", nullptr, nullptr, nullptr, &player.place));
    CHECK(is_near(player.after(0), {0, 2, 0}));
}

CASE(a_compressed_set_plays_as_its_source_and_survives_a_file) {
    std::vector<D3DXKEY_VECTOR3> keys;
    for (int tick = 0; tick <= 20; tick++) keys.push_back({float(tick), {float(std::abs(tick - 10)), 0, 0}});
    KeyframedSet source;
    Com<ID3DXBuffer> data;
    Com<ID3DXCompressedAnimationSet> set;
    OK(D3DXCreateKeyframedAnimationSet("Source", ticks_per_second, D3DXPLAY_LOOP, 1, 0, nullptr, source.out()));
    OK(source->RegisterAnimationSRTKeys("a", 0, 0, UINT(keys.size()), nullptr, nullptr, keys.data(), nullptr));
    OK(source->Compress(D3DXCOMPRESS_DEFAULT, 0.1f, nullptr, data.out()));
    OK(D3DXCreateCompressedAnimationSet("Packed", ticks_per_second, D3DXPLAY_ONCE, data, 0, nullptr, set.out()));
    CHECK(data->GetBufferSize() < 8 * sizeof(D3DXKEY_VECTOR3) && is_near(place_at(set, 1.25), {2.5f, 0, 0}));

    const ScratchFile file;
    Player player;
    Hierarchy scene;
    Hierarchy again;
    player.play(0, set);
    OK(scene.load(x_header + "Frame a {}"));
    OK(D3DXSaveMeshHierarchyToFileA(file.path.c_str(), D3DXF_FILEFORMAT_TEXT, scene.root, player.controller, nullptr));
    OK(again.load(file.read()));
    OK(again.controller->AdvanceTime(3, nullptr));
    CHECK(is_near(again.place_of("a"), {10, 0, 0}));
}

CASE(a_loaded_controller_plays_the_last_set_of_the_file) {
    Hierarchy scene;
    Com<ID3DXAnimationSet> set;
    OK(scene.load(x_header + "Frame a { Frame b { " + moved_by(0, 0, 7) + "} }" +
                  "AnimationSet first { Animation { { b } AnimationKey { 2; 1; 0;3;1.0,1.0,1.0;;; } } }"
                  "AnimationSet last { Animation { { a } AnimationKey { 4; 2;"
                  " 0;16; 0.0,2.0,0.0,0.0, 1.0,0.0,0.0,0.0, 0.0,0.0,3.0,0.0, 0.0,0.0,0.0,1.0;;,"
                  " 9600;16; 0.0,2.0,0.0,0.0, 1.0,0.0,0.0,0.0, 0.0,0.0,3.0,0.0, 4.0,0.0,0.0,1.0;;; } } }"));
    OK(scene.controller->GetAnimationSet(0, set.out()));
    OK(scene.controller->AdvanceTime(0.5, nullptr));
    const D3DXMATRIX &mirrored = scene.root->TransformationMatrix;
    CHECK(!std::strcmp(set->GetName(), "last") && set->GetPeriod() == 2 && scene.controller->GetMaxNumTracks() == 2);
    CHECK(is_near(scene.place_of("a"), {1, 0, 0}) && is_near(scene.place_of("b"), {0, 0, 7}));
    CHECK(is_near(mirrored._12, 2) && is_near(mirrored._21, 1) && is_near(mirrored._33, 3));
}
