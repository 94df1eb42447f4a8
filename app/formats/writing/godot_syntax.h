#pragma once

// Values and nodes, as a Godot text scene spells them.

#include "formats/base/settings.h"
#include "formats/writing/values.h"

#include <QHash>

namespace carom {

/// Godot's strings cannot hold NUL.
inline std::string godotString(std::string_view text) {
    std::string quoted = "\"";
    for (const char character : text) {
        if (character == '"' || character == '\\')
            quoted += {'\\', character};
        else if (character == '\0')
            quoted += "\xEF\xBF\xBD";
        else if (static_cast<unsigned char>(character) < ' ')
            quoted += "\\u00" + QByteArray(1, character).toHex().toStdString();
        else
            quoted += character;
    }
    return quoted + '"';
}

/// Without a point or an exponent, Godot would read an integer.
inline std::string godotReal(double number) {
    const std::string text = numberText(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

inline std::string godotVector(Vec2 vector) {
    return "Vector2( " + numberText(vector.x) + ", " + numberText(vector.y) + " )";
}

/// Keys, and values that are in Godot's syntax already.
using GodotEntries = std::vector<std::pair<std::string, std::string>>;

inline std::string godotDictionary(const GodotEntries& entries) {
    std::string text = "{";
    for (const auto& [key, value] : entries)
        text += (text.size() > 1 ? ", " : " ") + godotString(key) + ": " + value;
    return text + " }";
}

/// Of a Property::Value or a SettingValue.
std::string godotValue(const auto& any) {
    return std::visit(
        []<typename Value>(const Value& value) {
            if constexpr (std::is_same_v<Value, std::string>)
                return godotString(value);
            else if constexpr (std::is_same_v<Value, double>)
                return godotReal(value);
            else if constexpr (std::is_same_v<Value, Vec2>)
                return godotVector(value);
            else
                return plainText(value);
        },
        any);
}

/// The game's properties get a dictionary of their own, so that no name of theirs can clash.
inline std::string godotMetadata(GodotEntries entries, const Properties& properties = {}) {
    GodotEntries own;
    for (const auto& [name, value] : properties)
        own.emplace_back(name, godotValue(value));
    if (!own.empty())
        entries.emplace_back("properties", godotDictionary(own));
    // Godot 3 reads the first spelling and Godot 4 the second, and each passes over the other.
    std::string text = entries.empty() ? "" : "__meta__ = " + godotDictionary(entries) + '\n';
    for (const auto& [key, value] : entries)
        text.append("metadata/").append(key).append(" = ").append(value).append("\n");
    return text;
}

inline std::string godotNode(const std::string& name, const char* type, const std::string& parent) {
    return "\n[node name=" + godotString(name) + " type=\"" + type + "\" parent=" + godotString(parent) +
           "]\n";
}

/// Makes the names of one node's children legal and unique.
class NodeNames {
public:
    std::string claim(const std::string& wanted) {
        QString base = QString::fromStdString(wanted).simplified();
        for (QChar& character : base) {
            if (character < u' ' || QStringView(u".:@/\"%\\").contains(character))
                character = '_';
        }
        if (base.isEmpty())
            base = "_";
        QString name = base;
        while (uses_.contains(name))
            name = base + QString::number(++uses_[base]);
        uses_.insert(name, 1);
        return name.toStdString();
    }

private:
    QHash<QString, int> uses_;
};

} // namespace carom
