#include <carom/fields.h>

namespace carom {

Names::Names(const std::vector<std::string>& names) {
    for (const std::string& name : names)
        set(name);
}

const std::vector<std::string>& Names::all() const {
    return names_ ? *names_ : defaultsOf<std::vector<std::string>>();
}

const std::string& RareText::text() const {
    return text_ ? *text_ : defaultsOf<std::string>();
}

bool Names::has(std::string_view name) const {
    return names_ && std::ranges::find(*names_, name) != names_->end();
}

void Names::set(std::string_view name, bool listed) {
    if (has(name) == listed)
        return;
    if (!names_)
        names_ = std::make_unique<std::vector<std::string>>();
    if (listed)
        names_->emplace_back(name);
    else if (std::erase(*names_, name); names_->empty())
        names_.reset();
}

} // namespace carom
