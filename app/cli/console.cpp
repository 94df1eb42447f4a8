#include "cli/console.h"

#include "formats/base/errors.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace carom::cli {

bool print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    return std::ferror(stdout) == 0;
}

void printLine(const QString& line) {
    print(line.toStdString() + '\n');
}

std::optional<Error> finishOutput() {
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return {};
    return failure(ErrorCode::CannotWrite, CAROM_TEXT("core", "Standard output cannot be written: %1."),
                   std::generic_category().message(errno));
}

void tell(const QString& message) {
    std::fprintf(stderr, "carom-cli: %s\n", qUtf8Printable(message));
}

} // namespace carom::cli
