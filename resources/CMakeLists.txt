# What is installed besides the programs and the core, and the Debian package of it all.

set(data ${CMAKE_INSTALL_DATADIR})
install(DIRECTORY examples DESTINATION ${data}/carom)
install(FILES carom.schema.json DESTINATION ${data}/carom)
install(FILES icons/carom.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES carom.desktop DESTINATION ${data}/applications)
install(FILES carom-mime.xml DESTINATION ${data}/mime/packages RENAME carom.xml)
install(FILES ../README.md DESTINATION ${data}/doc/carom)
install(DIRECTORY ../docs DESTINATION ${data}/doc/carom)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME carom)
set(CPACK_PACKAGE_CONTACT "The Carom project")
set(CPACK_PACKAGE_DESCRIPTION
    "Carom draws a 2D level with its doors, keys, enemies and moving walls, plays it
with an exact collision core, and proves that it can be finished. This package
holds the editor, carom-cli, and the core for C++, C and C#.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# dpkg-shlibdeps finds the libraries. It cannot see Qt's plug-ins, translations and fonts.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, libqt6svg6, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk")
include(CPack)
