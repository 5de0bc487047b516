import type { Lexicon } from './cues.js';

export const vi: Lexicon = {
  narration:
    '^để tôi|^để mình|^tôi sẽ|^mình sẽ|^bây giờ tôi|^bây giờ mình|^giờ tôi|^giờ mình|^tiếp theo tôi|^tiếp theo mình|^đang|^trước tiên',
  chatter:
    'bạn nói đúng|xin lỗi|cảm ơn|câu hỏi hay|tuyệt vời|cho tôi biết|cho mình biết|^dưới đây|^đây là|báo mình|báo tôi|báo lại|rất hay|chúc mừng|chúc bạn|^dạ|vui lòng',
  leaning: '^điều này|^việc này|^nó|^như vậy',
  standing:
    'luôn luôn|hãy luôn|không bao giờ|đừng|không được dùng|không được sửa|không được tự|không dùng|không cần|không muốn|chưa cho|bắt buộc|đảm bảo|từ giờ|từ nay|tránh|chỉ dùng|tạm thời|muốn dùng|^nhớ|cứ giữ|giữ nguyên|vẫn giữ',
  wish: 'tôi muốn|mình muốn|tôi cần|mình cần|hãy|giúp tôi|giúp mình|cho tôi|nên|cần|phải',
  goal: 'mục tiêu|mục đích|ý tưởng|muốn làm|muốn tạo|muốn xây dựng|tổng quan',
  assent: '^ừ|^có|^được|^đồng ý|^vâng|^làm đi|^tiến hành|^phương án|^oke',
  persists:
    'vẫn bị|vẫn lỗi|vẫn không|vẫn chưa|vẫn còn|vẫn vậy|vẫn thế|lỗi cũ|lại bị|không thay đổi gì|vẫn như cũ|vẫn ko|vẫn k|vẫn y|vẫn hiện|vẫn báo',
  failure: 'lỗi|thất bại|không hoạt động|không chạy|không thể|không được|hỏng|vấn đề|sai',
  attempt: 'đã thử|cách trước|lần trước|cách tiếp cận|cách cũ',
  futile: 'không hiệu quả|không có tác dụng|không khả thi|không giải quyết được|đã hoàn tác',
  cause: 'nguyên nhân|gây ra|vấn đề là|vấn đề nằm|lý do|là do|là vì|hóa ra|khiến',
  reason: 'vì|bởi|để tránh|nhờ đó',
  choice: 'quyết định|thay vì|chọn|đề xuất|khuyên|giải pháp|mặc định|phù hợp hơn',
  done: 'hoàn thành|hoàn tất|xong|đã thêm|đã tạo|đã cập nhật|đã xóa|đã chuyển|tóm tắt|vừa gỡ|vừa thêm|vừa đổi|đã gỡ|đã đổi|đã bỏ|đã thay|đã tắt|mình vừa|tôi vừa',
  fixed: 'đã sửa|đã fix|đã khắc phục|đã xử lý|thử lại|vừa sửa|vừa fix|cách khắc phục|cách sửa',
  open: 'bước tiếp theo|còn lại|còn thiếu|chưa làm|chưa xong|chưa có|chưa được|cần làm|đang chờ',
  deferred: 'để sau|sau này|làm sau|hoãn',
  offer: 'bạn có muốn|bạn muốn|nếu bạn muốn|nếu bạn đồng ý',
  hedge: 'có lẽ|có thể là|hình như|^nếu|ví dụ',
  trap: 'lưu ý|quan trọng|chú ý|chỉ hoạt động|hạn chế|không hỗ trợ|môi trường',
  temporary: 'tạm thời',
  asks: '^tại sao|^sao|^làm sao|là gì|thế nào|được không|đúng không',
  fleeting: 'hiện tại|hiện đang|lúc này|tôi thấy|mình thấy|^khoan|lần này',
  chore: 'tiếp tục|kiểm tra|giải thích|chạy lại|xem lại',
  source: 'lỗi|kết quả|trang web|thông báo|phản hồi',
  objects: '^không|^sai|^khoan|^từ từ|^ý tôi|^ý mình|tôi đã nói|sao bạn lại',
  contrast: 'chứ không|thay vì|mặc dù|không phải|không còn',
  points: 'cái này|cái đó|chỗ này|như này|như vậy|ở trên|bên dưới',
  continuing: '^nhưng|^vì vậy|^do đó|^tuy nhiên|^sau đó|^và',
  undid: 'đã hoàn tác|hoàn tác',
  plan: 'kế hoạch|đề xuất|gợi ý|phương án|mình sẽ|tôi sẽ|chúng ta sẽ|bạn có thể|bước|hãy|bạn thử|test thử|cách test',
  lasting: 'luôn luôn|hãy luôn|không bao giờ|từ giờ|từ nay|mỗi lần',
  removal: 'xóa|xoá|gỡ|thay thế|thay vì|đổi tên|bỏ',
  negation: 'không|chưa|đừng',
  praise: 'được rồi|chạy rồi|tốt rồi|ổn rồi|tuyệt|cảm ơn',
  decides: 'quyết định|đã chọn|cố ý',
  wavers: '^khoan|^đợi đã|^thực ra|lạ thật',
  vague: 'nó|ở đây|cái này|cái đó|lỗi này',
  stopWords:
    'là và của có không được cho các những một này đó thì mà với để trong khi đã đang sẽ tôi mình bạn nó cái rồi nhé ạ nha lại ra vào lên từ như cũng rất nào gì ở về bị hãy làm nữa đi sau',
};
