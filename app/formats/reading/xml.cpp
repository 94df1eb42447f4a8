#include "formats/reading/parsers.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace carom {

Tree parseXml(const QByteArray& bytes, const QString& file, Pace& pace) {
    // Given a device, the reader decodes a piece at a time instead of the whole file at once.
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    Tree tree(file);
    while (!xml.atEnd()) {
        xml.readNext();
        const auto line = static_cast<std::size_t>(xml.lineNumber());
        pace.reach(buffer.pos(), bytes.size());
        if (xml.isStartElement()) {
            tree.open(xml.name().toUtf8().toStdString(), Tree::Kind::Record, line);
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                tree.addLeaf(attribute.name().toUtf8().toStdString(), Tree::Kind::Text,
                             attribute.value().toUtf8().toStdString(), line);
        } else if (xml.isEndElement()) {
            tree.close();
        } else if (xml.isCharacters()) {
            tree.append(xml.text().toUtf8().toStdString());
        } else if (xml.isDTD() && !xml.entityDeclarations().isEmpty()) {
            // Entities can make a small file vast, and no map editor writes them.
            tree.refuseAt(line,
                          failure(ErrorCode::Unsupported,
                                  CAROM_TEXT("core", "Carom does not read XML that declares entities.")));
        }
    }
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        tree.refuseAt(xml.lineNumber(),
                      failure(ErrorCode::Syntax, CAROM_TEXT("core", "The file is cut off.")));
    if (xml.hasError())
        tree.refuseAt(
            xml.lineNumber(),
            failure(ErrorCode::Syntax, CAROM_TEXT("core", "This is not valid XML. %1"), xml.errorString()));
    return tree;
}

} // namespace carom
