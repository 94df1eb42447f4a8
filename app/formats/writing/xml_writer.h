#pragma once

#include <QStringList>
#include <QXmlStreamWriter>

namespace carom {

/// Writes a well-formed document whatever text it is given, and numbers that read back exactly.
class XmlWriter {
public:
    explicit XmlWriter(QIODevice& device);

    XmlWriter& begin(const char* element);
    XmlWriter& set(const char* attribute, std::string_view text);
    XmlWriter& set(const char* attribute, double number);
    XmlWriter& addText(std::string_view text);
    XmlWriter& end();
    /// Returns a note if some text had to be changed.
    QStringList finish();

private:
    QString legal(std::string_view text);

    QXmlStreamWriter xml_;
    bool replaced_ = false;
};

} // namespace carom
