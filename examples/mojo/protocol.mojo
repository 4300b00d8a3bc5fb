"""The subject's end of docs/protocol.md, for ops of one tensor."""

from std.sys import size_of


struct Json(Copyable):
    """The text of one JSON value. Its parts are found when they are asked for."""

    var text: String

    def __init__(out self, text: String):
        self.text = text

    def parts(self) -> List[Json]:
        """A list's items, or an object's keys and values in turn."""
        var parts = List[Json]()
        var part = String()
        var depth = 0
        var quoted = False
        var escaped = False
        for byte in self.text.as_bytes():
            var char = chr(Int(byte))
            if quoted:
                quoted = escaped or char != '"'
                escaped = not escaped and char == "\\"
            elif char == '"':
                quoted = True
            elif char in " \t\r\n":
                continue
            elif char in "[{":
                depth += 1
                if depth == 1:
                    continue
            elif char in "]}" and depth > 1:
                depth -= 1
            elif char in ",:]}" and depth == 1:
                if part:
                    parts.append(Json(part))
                part = String()
                continue
            part += char
        return parts^

    def member(self, key: String) raises -> Json:
        var parts = self.parts()
        for at in range(0, len(parts), 2):
            if parts[at].string() == key:
                return parts[at + 1].copy()
        raise Error("the request has no ", key)

    def string(self) -> String:
        return String(self.text.strip('"'))


struct Request(Movable):
    var message: Json
    var data: List[UInt8]

    def __init__(out self, var message: Json, var data: List[UInt8]):
        self.message = message^
        self.data = data^

    def tensor(self, key: String) raises -> Json:
        """The first tensor under "args" or "cotangents"."""
        var tensors = self.message.member(key).parts()
        return tensors[0].copy()

    def elements[dtype: DType](self, key: String) raises -> List[Scalar[dtype]]:
        var tensor = self.tensor(key)
        var count = 1
        for size in tensor.member("shape").parts():
            count *= Int(size.text)
        var offset = Int(tensor.member("offset").text)
        if offset + count * size_of[dtype]() > len(self.data):
            raise Error("a tensor ends beyond the data")
        var start = self.data.unsafe_ptr().unsafe_offset(offset).unsafe_bitcast[Scalar[dtype]]()
        var elements = List[Scalar[dtype]](capacity=count)
        for at in range(count):
            elements.append(start.unsafe_load(at))
        return elements^


struct Channel:
    var input: FileHandle
    var output: FileHandle

    def __init__(out self) raises:
        self.input = open("/dev/stdin", "r")  # input() loses piped lines
        self.output = open("/dev/stdout", "w")

    def receive(mut self) raises -> Optional[Request]:
        """None once the input has ended."""
        var header = String()
        while not header.endswith("\n"):
            var byte = self.input.read_bytes(1)
            if len(byte) == 0:
                return None
            header += chr(Int(byte[0]))
        if not header.startswith("HARNESS 1 "):
            raise Error("this is not a frame of version 1")
        var fields = header.split()
        var text = self._read(Int(fields[2]))
        var data = self._read(Int(fields[3]))
        return Request(Json(String(from_utf8=Span(text))), data^)

    def reply(mut self, text: String, data_bytes: Int = 0) raises:
        var frame = String("HARNESS 1 ", text.byte_length(), " ", data_bytes, "\n", text)
        self.output.write_all(frame.as_bytes())

    def reply_tensor[
        dtype: DType
    ](mut self, key: String, shape: Json, elements: List[Scalar[dtype]]) raises:
        """`key` is "outputs" or "gradients"."""
        var tensor = String('{"$":"tensor","dtype":"', dtype, '","shape":', shape.text)
        var size = len(elements) * size_of[dtype]()
        self.reply(String('{"', key, '":[', tensor, ',"offset":0}]}'), size)
        var bytes = elements.unsafe_ptr().unsafe_bitcast[UInt8]()
        self.output.write_all(Span(unsafe_ptr=bytes, length=size))

    def _read(mut self, count: Int) raises -> List[UInt8]:
        var bytes = List[UInt8](capacity=count)
        while len(bytes) < count:  # a pipe gives only what has arrived
            var chunk = self.input.read_bytes(min(count - len(bytes), 1 << 16))
            if len(chunk) == 0:
                raise Error("the input ends inside a frame")
            bytes.extend(chunk^)
        return bytes^
