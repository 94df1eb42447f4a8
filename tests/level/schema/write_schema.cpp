// Writes the level file's schema to the file that it is given.

#include <carom/level_file.h>

#include <fstream>

int main(int argc, char** argv) {
    return argc == 2 && std::ofstream(argv[1], std::ios::binary) << carom::levelSchema() ? 0 : 1;
}
