#include "formats/reading/parsers.h"

#include <carom/pace.h>

#include <QBuffer>
#include <QXmlStreamReader>

namespace carom {

namespace {

/// Whether the reader failed on what follows a cut: blanks, or the zeros of blocks that were never written.
bool breaksAtItsEnd(const QByteArray& bytes, const QXmlStreamReader& xml) {
    const std::size_t last =
        std::string_view(bytes.data(), bytes.size()).find_last_not_of(std::string_view(" \t\r\n\0", 5));
    // The reader counts characters and not bytes.
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto characters =
        std::count_if(bytes.begin(), bytes.begin() + static_cast<qsizetype>(last + 1), startsCharacter);
    return bytes.endsWith(QByteArray(4, '\0')) || xml.characterOffset() > characters;
}

} // namespace

Tree parseXml(const QByteArray& bytes, const QString& file, Pace& pace, bool allowsEntities) {
    // Given a device, the reader decodes a piece at a time instead of the whole file at once.
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    Tree tree(file);
    bool blanksMatter = false; // They do only in the value of a Tiled property.
    while (!xml.atEnd()) {
        xml.readNext();
        const auto line = static_cast<std::size_t>(xml.lineNumber());
        pace.reach(buffer.pos(), bytes.size());
        if (xml.isStartElement()) {
            blanksMatter = xml.name() == u"property" || xml.name() == u"item";
            tree.open(xml.name().toUtf8().toStdString(), Tree::Kind::Record, line);
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                tree.addLeaf(attribute.name().toUtf8().toStdString(), Tree::Kind::Text,
                             attribute.value().toUtf8().toStdString(), line);
        } else if (xml.isEndElement()) {
            blanksMatter = false;
            tree.close();
        } else if (xml.isCharacters()) {
            tree.append(!blanksMatter && xml.isWhitespace() ? " " : xml.text().toUtf8().toStdString());
        } else if (xml.isDTD() && !allowsEntities && !xml.entityDeclarations().isEmpty()) {
            tree.refuseAt(line,
                          failure(ErrorCode::Unsupported,
                                  CAROM_TEXT("core", "Carom does not read XML that declares entities.")));
        }
    }
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError ||
        (xml.hasError() && breaksAtItsEnd(bytes, xml)))
        tree.refuseAt(xml.lineNumber(),
                      failure(ErrorCode::Syntax, CAROM_TEXT("core", "The file is cut off.")));
    if (xml.hasError())
        tree.refuseAt(
            xml.lineNumber(),
            failure(ErrorCode::Syntax, CAROM_TEXT("core", "This is not valid XML. %1"), xml.errorString()));
    return tree;
}

} // namespace carom
