// A stand-in for Vulkan's loader that is as strict as real window systems, which Mesa's CPU driver on Xvfb is not.
//
// A window takes one swap chain at a time, and FIFO shows ten frames a second. A program finds the function `mimic`
// in it, to make things fail and to count the frames that the display has shown. LOADER is the real loader's path.
#define VK_NO_PROTOTYPES
#include <vulkan/vulkan.h>

#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#define REAL(name) ((PFN_##name)dlsym(dlopen(LOADER, RTLD_NOW), #name))

namespace {

using Clock = std::chrono::steady_clock;
using Allocator = const VkAllocationCallbacks *;
constexpr auto refresh_period = std::chrono::milliseconds(100);

struct SwapChain {
    VkSurfaceKHR surface;
    size_t images;
    bool is_fifo;
    std::vector<Clock::time_point> flips;  // When each presented frame reaches the display.
};

// The layout that the create infos of Xlib and XCB share.
struct SurfaceInfo {
    VkStructureType type;
    const void *next;
    VkFlags flags;
    void *server;
    uint32_t window;
};

std::recursive_mutex mutex;
std::map<VkSurfaceKHR, uint32_t> windows;  // A lost surface has none.
std::map<VkSwapchainKHR, SwapChain> chains;
int failures_to_come;
std::map<VkDeviceMemory, VkDeviceSize> allocations;
unsigned memory_limit_mib = ~0u;
const PFN_vkGetInstanceProcAddr real_instance_function = REAL(vkGetInstanceProcAddr);

template <bool is_xcb>
VkResult create_surface(VkInstance instance, const SurfaceInfo *info, Allocator allocator, VkSurfaceKHR *surface) {
    const char *name = is_xcb ? "vkCreateXcbSurfaceKHR" : "vkCreateXlibSurfaceKHR";
    auto create = (decltype(&create_surface<is_xcb>))real_instance_function(instance, name);
    const VkResult result = create(instance, info, allocator, surface);
    std::lock_guard lock(mutex);
    if (result == VK_SUCCESS) windows[*surface] = info->window;
    return result;
}

bool has_swap_chain(uint32_t window) {
    for (auto &[handle, chain] : chains)
        if (windows.count(chain.surface) && windows[chain.surface] == window) return true;
    return false;
}

VkResult create_chain(VkDevice device, const VkSwapchainCreateInfoKHR *info, Allocator allocator,
                      VkSwapchainKHR *handle) {
    std::lock_guard lock(mutex);
    if (failures_to_come > 0) {
        failures_to_come--;
        return VK_ERROR_INITIALIZATION_FAILED;
    }
    if (!windows.count(info->surface)) return VK_ERROR_SURFACE_LOST_KHR;
    chains.erase(info->oldSwapchain);
    if (has_swap_chain(windows[info->surface])) return VK_ERROR_NATIVE_WINDOW_IN_USE_KHR;
    const VkResult result = REAL(vkCreateSwapchainKHR)(device, info, allocator, handle);
    const bool is_fifo = info->presentMode == VK_PRESENT_MODE_FIFO_KHR;
    if (result == VK_SUCCESS) chains[*handle] = {info->surface, info->minImageCount, is_fifo, {}};
    return result;
}

void destroy_chain(VkDevice device, VkSwapchainKHR handle, Allocator allocator) {
    std::lock_guard lock(mutex);
    chains.erase(handle);
    REAL(vkDestroySwapchainKHR)(device, handle, allocator);
}

// An image is free once the frame after it is on the display.
VkResult acquire(VkDevice device, VkSwapchainKHR handle, uint64_t timeout, VkSemaphore semaphore, VkFence fence,
                 uint32_t *image) {
    std::unique_lock lock(mutex);
    const SwapChain chain = chains[handle];
    if (!windows.count(chain.surface)) return VK_ERROR_SURFACE_LOST_KHR;
    lock.unlock();
    const size_t presented = chain.flips.size();
    if (presented >= chain.images) std::this_thread::sleep_until(chain.flips[presented - chain.images + 1]);
    return REAL(vkAcquireNextImageKHR)(device, handle, timeout, semaphore, fence, image);
}

VkResult present(VkQueue queue, const VkPresentInfoKHR *info) {
    std::lock_guard lock(mutex);
    SwapChain &chain = chains[*info->pSwapchains];
    Clock::time_point due = Clock::now();
    if (chain.is_fifo && !chain.flips.empty()) due = std::max(due, chain.flips.back() + refresh_period);
    chain.flips.push_back(due);
    return REAL(vkQueuePresentKHR)(queue, info);
}

VkResult allocate(VkDevice device, const VkMemoryAllocateInfo *info, Allocator allocator, VkDeviceMemory *memory) {
    std::lock_guard lock(mutex);
    VkDeviceSize total = info->allocationSize;
    for (auto [handle, size] : allocations) total += size;
    if (total > VkDeviceSize(memory_limit_mib) << 20) return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    const VkResult result = REAL(vkAllocateMemory)(device, info, allocator, memory);
    if (result == VK_SUCCESS) allocations[*memory] = info->allocationSize;
    return result;
}

void free_memory(VkDevice device, VkDeviceMemory memory, Allocator allocator) {
    std::lock_guard lock(mutex);
    allocations.erase(memory);
    REAL(vkFreeMemory)(device, memory, allocator);
}

PFN_vkVoidFunction hooked(const char *name, PFN_vkVoidFunction real);

PFN_vkVoidFunction device_function(VkDevice device, const char *name) {
    return hooked(name, REAL(vkGetDeviceProcAddr)(device, name));
}

PFN_vkVoidFunction hooked(const char *name, PFN_vkVoidFunction real) {
    const std::pair<const char *, void *> hooks[] = {
        {"vkAcquireNextImageKHR", (void *)acquire},
        {"vkAllocateMemory", (void *)allocate},
        {"vkCreateSwapchainKHR", (void *)create_chain},
        {"vkCreateXcbSurfaceKHR", (void *)create_surface<true>},
        {"vkCreateXlibSurfaceKHR", (void *)create_surface<false>},
        {"vkDestroySwapchainKHR", (void *)destroy_chain},
        {"vkFreeMemory", (void *)free_memory},
        {"vkGetDeviceProcAddr", (void *)device_function},
        {"vkQueuePresentKHR", (void *)present},
    };
    for (auto [known, function] : hooks)
        if (real && !std::strcmp(name, known)) return (PFN_vkVoidFunction)function;
    return real;
}

}  // namespace

extern "C" PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char *name) {
    return hooked(name, real_instance_function(instance, name));
}

// Returns how many frames the swap chains that exist have shown.
extern "C" int mimic(const char *request) {
    std::lock_guard lock(mutex);
    if (!std::strcmp(request, "fail the next swap chain")) failures_to_come++;
    if (!std::strcmp(request, "lose every surface")) windows.clear();
    std::sscanf(request, "limit memory to %u MiB", &memory_limit_mib);
    int shown = 0;
    for (auto &[handle, chain] : chains)
        for (Clock::time_point flip : chain.flips) shown += flip <= Clock::now();
    return shown;
}
