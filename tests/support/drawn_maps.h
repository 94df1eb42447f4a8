#pragma once

#include <QMap>
#include <QStringList>

namespace carom::generated {

/// A Tiled map of cells of 16, from a drawing. `tiles` gives the layer of each letter that is a tile, and
/// `objects` the class of each that is an object. A layer for the letter `*` covers all.
inline QByteArray drawnMap(const QStringList& rows, const QMap<char, QString>& tiles,
                           const QMap<char, QString>& objects, const QString& more = {}) {
    const QString size = QString("width='%1' height='%2'").arg(rows[0].size()).arg(rows.size());
    QString map =
        "<map orientation='orthogonal' tilewidth='16' tileheight='16' " + size +
        "><tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/></tileset>";
    for (const auto& [letter, name] : tiles.asKeyValueRange()) {
        QStringList cells;
        for (const QChar cell : rows.join(QString()))
            cells << (letter == '*' || cell == letter ? "1" : "0");
        map += "<layer name='" + name + "' " + size + "><data encoding='csv'>" + cells.join(',') +
               "</data></layer>";
    }
    map += "<objectgroup name='Objektebene 1'>";
    for (qsizetype y = 0; y < rows.size(); ++y) {
        for (qsizetype x = 0; x < rows[y].size(); ++x) {
            if (const QString type = objects.value(rows[y][x].toLatin1()); !type.isEmpty())
                map += QString("<object type='%1' x='%2' y='%3' width='12' height='14'/>")
                           .arg(type)
                           .arg(16 * x + 2)
                           .arg(16 * y + 2);
        }
    }
    return (map + more + "</objectgroup></map>").toUtf8();
}

/// Ground `#`, grass `,`, a start `a`, enemies `e`, an exit `z`, and a pit.
inline QStringList hillside() {
    return {"                        ", "                        ", "                        ",
            "             e          ", "           #####        ", "                        ",
            " a ,  e ,,        ,  z  ", "##########  ############", "##########  ############"};
}

} // namespace carom::generated
