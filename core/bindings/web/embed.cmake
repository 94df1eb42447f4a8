# Writes the file INPUT as the JavaScript module OUTPUT, which exports it in Base64.
execute_process(COMMAND base64 INPUT_FILE ${INPUT} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" "" text "${text}")
file(WRITE ${OUTPUT} "export default \"${text}\";\n")
