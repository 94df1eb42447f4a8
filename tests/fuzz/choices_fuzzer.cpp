#include "expect.h"
#include "formats/roles/plan.h"

using namespace carom;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const Result<ImportPlan> plan =
            parsePlan(QByteArray::fromStdString(std::string(fuzz::textOf(data, size))))) {
        const Result<ImportPlan> again = parsePlan(planText(*plan));
        fuzz::expect(again && *again == *plan, "The choices do not read back.");
    }
    return 0;
}
