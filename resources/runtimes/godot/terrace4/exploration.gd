## The cells that have been seen.

const MASK_BYTES: int = 128

## How many cells it holds.
var count: int = 0

var _chunks: Dictionary = {}


func mark(cells: Array[Vector2]) -> void:
	for cell: Vector2i in cells:
		_set_bit(Vector2i((Vector2(cell) / 32).floor()), (cell.y & 31) * 32 + (cell.x & 31))


func contains(cell: Vector2i) -> bool:
	var key: Vector2i = Vector2i((Vector2(cell) / 32).floor())
	var bit: int = (cell.y & 31) * 32 + (cell.x & 31)
	return _chunks.has(key) and _chunks[key][bit >> 3] & (1 << (bit & 7)) != 0


## All of it, as the "chunks" of an exploration file: to save, or to send.
func masks() -> Dictionary:
	var named: Dictionary = {}
	for key: Vector2i in _chunks:
		named["Chunk_%d_%d" % [key.x, key.y]] = Marshalls.raw_to_base64(_chunks[key])
	return named


## Adds another's cells, in any order of merges. A malformed mask is reported and passed over.
func merge(others: Dictionary) -> void:
	for chunk_name: String in others:
		var words: PackedStringArray = chunk_name.split("_")
		var bytes: PackedByteArray = Marshalls.base64_to_raw(others[chunk_name])
		if words.size() != 3 or bytes.size() != MASK_BYTES:
			push_error("%s is not the mask of a chunk." % chunk_name)
			continue
		for bit: int in MASK_BYTES * 8:
			if bytes[bit >> 3] & (1 << (bit & 7)):
				_set_bit(Vector2i(int(words[1]), int(words[2])), bit)


func _set_bit(key: Vector2i, bit: int) -> void:
	var bytes: PackedByteArray = _chunks.get_or_add(key, PackedByteArray())
	bytes.resize(MASK_BYTES)
	count += 0 if bytes[bit >> 3] & (1 << (bit & 7)) else 1
	bytes[bit >> 3] |= 1 << (bit & 7)
