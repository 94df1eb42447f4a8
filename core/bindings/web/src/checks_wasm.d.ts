/** The core with the checks, in Base64. The build writes this module. */
declare const base64: string;
export default base64;
