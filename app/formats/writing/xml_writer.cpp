#include "formats/writing/xml_writer.h"

#include "formats/base/errors.h"

namespace carom {

XmlWriter::XmlWriter(QIODevice& device) : xml_(&device) {
    xml_.setAutoFormatting(true);
    xml_.setAutoFormattingIndent(1);
    xml_.writeStartDocument();
}

XmlWriter& XmlWriter::begin(const char* element) {
    xml_.writeStartElement(QString::fromLatin1(element));
    return *this;
}

XmlWriter& XmlWriter::set(const char* attribute, std::string_view text) {
    xml_.writeAttribute(QString::fromLatin1(attribute), legal(text));
    return *this;
}

XmlWriter& XmlWriter::set(const char* attribute, double number) {
    return set(attribute, numberText(number));
}

XmlWriter& XmlWriter::addText(std::string_view text) {
    xml_.writeCharacters(legal(text));
    return *this;
}

XmlWriter& XmlWriter::end() {
    xml_.writeEndElement();
    return *this;
}

QStringList XmlWriter::finish() {
    xml_.writeEndDocument();
    if (!replaced_)
        return {};
    return {note(CAROM_TEXT("core", "XML cannot carry control characters, so each was replaced by U+FFFD."))};
}

QString XmlWriter::legal(std::string_view text) {
    QString result = QString::fromUtf8(text);
    for (QChar& character : result) {
        const char16_t code = character.unicode();
        if ((code < ' ' && code != '\t' && code != '\n' && code != '\r') || code >= 0xFFFE) {
            character = QChar::ReplacementCharacter;
            replaced_ = true;
        }
    }
    return result;
}

} // namespace carom
