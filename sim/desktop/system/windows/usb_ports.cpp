// Lists the USB serial ports, as the Device Manager shows them under "Ports".
#include <fmt/format.h>

#include <array>
#include <cstdio>

#include "desktop/system/board_ports.hpp"
#include "desktop/system/windows/win32.hpp"

// Each of these needs the one before it. The first makes the others define their constants.
// clang-format off
#include <initguid.h>
#include <devguid.h>
#include <devpkey.h>
#include <setupapi.h>
// clang-format on

namespace mazerunner {
namespace {

struct DeviceListCloser {
  void operator()(HDEVINFO list) const { ::SetupDiDestroyDeviceInfoList(list); }
};
using DeviceList = std::unique_ptr<void, DeviceListCloser>;

// One device in Windows' tree of them. Each function gives empty text for what Windows does not
// say.
class Device {
 public:
  explicit Device(const std::string& id)
      : id_(id), list_(::SetupDiCreateDeviceInfoList(nullptr, nullptr)) {
    ::SetupDiOpenDeviceInfoW(list_.get(), to_utf16(id).c_str(), nullptr, 0, &data_);
  }

  // Such as USB\VID_0403&PID_6010&MI_01\7&1A2B&0&0001.
  [[nodiscard]] const std::string& id() const { return id_; }
  std::string parent_id() { return property(DEVPKEY_Device_Parent); }
  std::string product_name() { return property(DEVPKEY_Device_BusReportedDeviceDesc); }

  // Such as COM4.
  std::string port_name() {
    HKEY key =
        ::SetupDiOpenDevRegKey(list_.get(), &data_, DICS_FLAG_GLOBAL, 0, DIREG_DEV, KEY_READ);
    if (key == INVALID_HANDLE_VALUE) return {};
    std::array<char, 64> name{};
    DWORD size = name.size();
    const LSTATUS status =
        ::RegGetValueA(key, nullptr, "PortName", RRF_RT_REG_SZ, nullptr, name.data(), &size);
    ::RegCloseKey(key);
    return status == ERROR_SUCCESS ? name.data() : "";
  }

 private:
  std::string property(const DEVPROPKEY& key) {
    std::array<wchar_t, 256> text{};
    DEVPROPTYPE type = 0;
    const bool found = ::SetupDiGetDevicePropertyW(list_.get(), &data_, &key, &type,
                                                   reinterpret_cast<BYTE*>(text.data()),
                                                   sizeof text - sizeof(wchar_t), nullptr, 0) != 0;
    return found && type == DEVPROP_TYPE_STRING ? to_utf8(text.data()) : "";
  }

  std::string id_;
  DeviceList list_;
  SP_DEVINFO_DATA data_{.cbSize = sizeof(SP_DEVINFO_DATA)};
};

std::vector<std::string> ids_of_ports() {
  std::vector<std::string> ids;
  const DeviceList list(
      ::SetupDiGetClassDevsW(&GUID_DEVCLASS_PORTS, nullptr, nullptr, DIGCF_PRESENT));
  SP_DEVINFO_DATA data{.cbSize = sizeof(SP_DEVINFO_DATA)};
  for (DWORD index = 0; ::SetupDiEnumDeviceInfo(list.get(), index, &data) != 0; ++index) {
    std::array<char, 256> id{};
    ::SetupDiGetDeviceInstanceIdA(list.get(), &data, id.data(), id.size(), nullptr);
    ids.emplace_back(id.data());
  }
  return ids;
}

}  // namespace

// With FTDI's driver, a port is the child of its USB interface, and with Microsoft's it is that
// interface itself. A bridge that has several interfaces is their parent, and one that has only one
// is not told apart from it.
std::vector<UsbPort> usb_serial_ports() {
  std::vector<UsbPort> ports;
  for (const std::string& id : ids_of_ports()) {
    Device port(id);
    Device usb(id.starts_with("USB\\") ? id : port.parent_id());
    unsigned vendor = 0;
    unsigned product = 0;
    unsigned number = 0;
    const int fields =
        std::sscanf(usb.id().c_str(), "USB\\VID_%4x&PID_%4x&MI_%2x", &vendor, &product, &number);
    const std::string name = port.port_name();
    if (fields < 2 || name.empty()) continue;
    ports.push_back({.path = name,
                     .id = fmt::format("{:04x}:{:04x}:{:02x}", vendor, product, number),
                     .names = {usb.product_name(), Device(usb.parent_id()).product_name()}});
  }
  return ports;
}

}  // namespace mazerunner
