# Stands for a copy of nlohmann/json. The headers are the system's.
add_library(nlohmann_json INTERFACE)
add_library(nlohmann_json::nlohmann_json ALIAS nlohmann_json)
