#include "pinch/core.h"

const char *pinch_status_message(pinch_status status)
{
    switch (status) {
    case PINCH_OK:
        return "success";
    case PINCH_ERR_AUTH:
        return "authentication failed: the key or nonce is wrong, or the data was altered";
    case PINCH_ERR_SIGNATURE:
        return "the signature is not valid for this message and public key";
    case PINCH_ERR_TRUNCATED:
        return "the input is too short to hold its tag";
    case PINCH_ERR_LIMIT:
        return "the request exceeds what one key and nonce may produce";
    case PINCH_ERR_PUBLIC_KEY:
        return "the public key has small order or is not a canonical curve point";
    case PINCH_ERR_KEY_PAIR:
        return "the public half of the key pair does not match its secret half";
    case PINCH_ERR_RANDOM:
        return "the random source failed";
    case PINCH_ERR_CHANGED:
        return "the message changed between the two passes over it";
    case PINCH_ERR_ARGUMENT:
        return "a size or a name is not one that the call takes";
    case PINCH_ERR_STATE:
        return "the context is finished, or its calls came out of order";
    case PINCH_ERR_OVERLAP:
        return "the buffers overlap in a way that the call cannot serve";
    case PINCH_ERR_PARTIAL_BLOCK:
        return "the length is not a whole number of blocks";
    case PINCH_ERR_UNAVAILABLE:
        return "this CPU, or a cap on it, rules out the technique";
    case PINCH_ERR_DECODE:
        return "decoding failed: the key is wrong, the data was altered, or the decoder gave up";
    case PINCH_ERR_PADDING_BITS:
        return "an unused bit in the last byte of a polynomial is set";
    case PINCH_ERR_KEY_INDEX:
        return "a position in the secret key lies outside its block";
    case PINCH_ERR_WEIGHT:
        return "the error pattern does not have the weight that the parameters fix";
    case PINCH_ERR_KEY_FORMAT:
        return "the secret key is wiped, or has another format version or parameter set";
    case PINCH_ERR_VERSION:
        return "the frame or the stored state is of a version that this release does not read";
    case PINCH_ERR_DEVICE:
        return "the frame names another device, or one that is not enrolled";
    case PINCH_ERR_SUITE:
        return "the suite is unknown, or not the one that the device was enrolled with";
    case PINCH_ERR_REPLAY:
        return "the frame was accepted before, or is too old to tell";
    case PINCH_ERR_STORAGE:
        return "the link's storage failed, or is blank, corrupt or another enrolment's";
    default:
        return "unknown status code";
    }
}

const char *pinch_version(void)
{
    /* Not a literal, which would share a section with the messages and link them all. */
    static const char version[] = PINCH_VERSION;
    return version;
}
