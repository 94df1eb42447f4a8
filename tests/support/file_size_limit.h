#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX

#include <csignal>
#include <sys/resource.h>

namespace carom {

/// While it lives, a write past `bytes` fails as it does on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tight{bytes, usual_.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &usual_); }
    Q_DISABLE_COPY_MOVE(FileSizeLimit)

private:
    rlimit usual_{};
};

} // namespace carom

#endif
