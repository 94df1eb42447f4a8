#pragma once

#include <carom/level.h>

#include <QColor>

namespace carom {

/// The colours of the canvas and of exported maps. The default is the dark set.
struct Theme {
    QColor background{0x14171d};
    QColor floor{0x27303f};
    QColor solid{0x596273};
    QColor minorLine = QColor::fromRgba(0x0ea0b4e0); ///< The grid lies over any ground.
    QColor majorLine = QColor::fromRgba(0x1ea0b4e0);
    QColor axis = QColor::fromRgba(0x46a0b4e0);
    QColor wall{0xf2f4f8};
    QColor selected{0xffb238};
    QColor detached{0xff7ad9};
    QColor hover{0x6cd4ff};
    QColor player{0x4f9dff};
    QColor ball{0xf7d154};
    QColor marker{0xc79bff};
    QColor mover{0x3fd8c7};
    QColor bumper{0xb4e04a};
    QColor enemy{0xf2545b};
    QColor door{0x9aa8e8};
    QColor zone{0x5fd38d};
    QColor teleporter{0xd684f0};
    QColor glass{0x8fd3ff};
    QColor earliest{0x3ee07f};
    QColor later{0xff6161};
    QColor warning{0xeee04f};
    QColor text{0xd5dae3};
    QColor lowFloor{0x0a1420}; ///< The shades of floors run from this, through that of height 0, to the last.
    QColor levelFloor{0x293f47};
    QColor highFloor{0x6fae9b};

    static Theme light();
    QColor colorOf(const Layer& layer) const;
};

/// `color` at a share of its opacity.
QColor faded(QColor color, double share);

} // namespace carom
